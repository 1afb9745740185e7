/** A stopwatch that adds up the time between readings, so late or lost ticks cost nothing. */
export interface Clock {
  /** The ms that had run when it last stopped. */
  banked: number;
  /** When it last started, or null while it is stopped. */
  since: number | null;
}

export const read = ({ banked, since }: Clock, now: number): number =>
  Math.round(banked + (since === null ? 0 : now - since));

export const setRunning = (clock: Clock, running: boolean, now: number): Clock => ({
  banked: read(clock, now),
  since: running ? now : null,
});

export const formatSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** What the timer shows: time left, then overtime after a plus. With no limit it counts up. */
export function formatTimer(seconds: number, elapsed: number): string {
  const run = Math.floor(elapsed / 1000);
  if (seconds === 0) return formatSeconds(run);
  return run <= seconds ? formatSeconds(seconds - run) : `+${formatSeconds(run - seconds)}`;
}
