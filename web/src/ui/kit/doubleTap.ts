/**
 * Stops the second half of a double tap from pressing a control that the first half brought up,
 * such as the "New game" that replaces the keyboard, or the next row's × once a row has gone. A
 * control that was already there, with the same text, can be tapped at any speed: a double letter,
 * the key beside it, or a stepper.
 * If a tap changes what a control does but not its text, give it a `data-action` that changes.
 */

/** A second tap starts within this time of the first one's end, and within this many pixels. */
const DOUBLE_TAP_MS = 400;
const REACH = 32;

/** A sheet counts, because a tap on its backdrop closes it. */
const CONTROLS = "a, button, dialog, input, label, select, summary, textarea";

interface Tap {
  x: number;
  y: number;
  time: number;
  /** The controls that were within reach when it began, each with its `purposeOf`. */
  controls: Map<Element, string>;
}

/** Guards the whole app, by touch and by mouse. Call it once. */
export function guardDoubleTaps(): void {
  let first: Tap | undefined;
  let isStray = false;

  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  listen("pointerdown", (event) => {
    isStray = !!first && isSecondTap(first, event) && hitsNewControl(first, event);
    const { clientX: x, clientY: y, timeStamp: time } = event;
    if (isStray) swallow(event);
    else first = { x, y, time, controls: controlsAround(x, y) };
  });
  listen("pointerup", (event) => {
    if (first && !isStray) first.time = event.timeStamp;
  });
  listen("mousedown", (event) => isStray && swallow(event));
  listen("click", (event) => {
    const byKeyboard = event.detail === 0;
    if (isStray && !byKeyboard) swallow(event);
    isStray = false;
  });
}

/** Hears an event before any control does. */
function listen<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  window.addEventListener(type, listener, { capture: true });
}

const isSecondTap = (first: Tap, { clientX, clientY, timeStamp }: PointerEvent): boolean =>
  timeStamp - first.time < DOUBLE_TAP_MS &&
  Math.hypot(clientX - first.x, clientY - first.y) <= REACH;

/** A button with only an icon has its name in `title`. `offsetTop` ignores animations. */
function purposeOf(control: Element): string {
  const { textContent, title, dataset, offsetTop } = control as HTMLElement;
  return [textContent, title, dataset.action, offsetTop].join();
}

function hitsNewControl(first: Tap, { target }: PointerEvent): boolean {
  const control = (target as Element).closest(CONTROLS);
  return !!control && first.controls.get(control) !== purposeOf(control);
}

/** Samples a grid of points, closer together than the narrowest key is wide. */
function controlsAround(x: number, y: number): Tap["controls"] {
  const offsets = [-REACH, -REACH / 2, 0, REACH / 2, REACH];
  const controls = offsets.flatMap((across) =>
    offsets.flatMap(
      (down) => document.elementFromPoint(x + across, y + down)?.closest(CONTROLS) ?? [],
    ),
  );
  return new Map(controls.map((control) => [control, purposeOf(control)]));
}
