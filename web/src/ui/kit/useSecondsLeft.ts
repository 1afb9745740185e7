import { useLayoutEffect, useState } from "preact/hooks";

/** The whole seconds until a time. It reads the date, which runs on while a phone sleeps. */
export function useSecondsLeft(ends: number): number {
  const [ticks, setTicks] = useState(0);
  const left = Math.max(0, ends - Date.now());
  useLayoutEffect(() => {
    const timer = left ? setTimeout(() => setTicks(ticks + 1), left % 1000 || 1000) : undefined;
    return () => clearTimeout(timer);
  }, [ends, ticks]);
  return Math.ceil(left / 1000);
}
