/** The table's timer, which sounds when it runs out. */

import { useEffect } from "preact/hooks";
import { formatSeconds } from "../../../../engine/boggle/clock";
import type { TableGame } from "../../../../engine/boggle/table";
import { Button } from "../../../kit/Button";
import { useSecondsLeft } from "../../../kit/useSecondsLeft";
import { buzz } from "../../play/draft";
import { TimerChoice } from "../../settings/choices";
import { allowSound, tone } from "../../sound";

/** When each beep starts, in seconds after time is up. */
const BEEPS = [0, 0.4, 0.8, 1.6, 2, 2.4];
const BEEP_HERTZ = 880;

export interface TableProps {
  table: TableGame;
  /** A change that destroys something is given a message, which comes with Undo. */
  onChange: (changes: Partial<TableGame>, message?: string) => void;
}

export function SandTimer({ table: { seconds, ends }, onChange }: TableProps) {
  const left = useSecondsLeft(ends ?? 0);
  function start() {
    allowSound();
    onChange({ ends: Date.now() + 1000 * seconds });
  }
  return (
    <section class="card stack">
      <p class="big-timer number centred" role="timer">
        {ends && left === 0 ? "Time’s up" : formatSeconds(ends ? left : seconds)}
      </p>
      {left > 0 ? (
        <>
          <p class="field-hint">Keep this page open to hear the alarm.</p>
          <Button onClick={() => onChange({ ends: null }, "Timer reset")}>Reset</Button>
        </>
      ) : (
        <>
          <TimerChoice value={seconds} onChange={(seconds) => onChange({ seconds, ends: null })} />
          <Button kind="primary" icon="play" onClick={start}>
            Start the timer
          </Button>
        </>
      )}
    </section>
  );
}

/** Sounds at that time. Until then it keeps the screen on, where the browser allows that. */
export function useAlarm(ends: number | null): void {
  useEffect(() => {
    if (ends === null || ends <= Date.now()) return;
    const awake = navigator.wakeLock?.request().catch(() => undefined);
    const letSleep = () => awake?.then((lock) => lock?.release());
    const alarm = setTimeout(() => {
      buzz("time-up");
      for (const delay of BEEPS) tone(BEEP_HERTZ, delay);
      letSleep();
    }, ends - Date.now());
    document.addEventListener("click", allowSound); // after a reload, Start was not tapped
    return () => {
      clearTimeout(alarm);
      letSleep();
      document.removeEventListener("click", allowSound);
    };
  }, [ends]);
}
