const LEAST_DISTANCE = 70;
const LONGEST_MS = 800;

/** The screen's edges belong to the system's own back gesture. */
const EDGE = 20;

/** Hears sideways swipes outside the field in use and `data-no-swipe`. Call it once. */
export function onSwipe(swiped: () => void): void {
  let start: { touch: Touch; time: number } | undefined;
  const begin = ({ touches, target, timeStamp }: TouchEvent) => {
    const touch = touches[0];
    const isTaken = (target as Element).closest("[data-no-swipe], [type=text]:focus, textarea");
    const isZoomed = (window.visualViewport?.scale ?? 1) > 1.01;
    const isInside = touch && touch.clientX > EDGE && touch.clientX < window.innerWidth - EDGE;
    const isFree = isInside && touches.length === 1 && !isTaken && !isZoomed;
    start = isFree ? { touch, time: timeStamp } : undefined;
  };
  const end = ({ changedTouches: [touch], timeStamp }: TouchEvent) => {
    if (!start || !touch || timeStamp - start.time > LONGEST_MS) return;
    const across = Math.abs(touch.clientX - start.touch.clientX);
    const down = Math.abs(touch.clientY - start.touch.clientY);
    if (across > LEAST_DISTANCE && across > 2 * down) swiped();
  };
  window.addEventListener("touchstart", begin, { passive: true });
  window.addEventListener("touchend", end, { passive: true });
}
