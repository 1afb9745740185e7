import { useEffect, useState } from "preact/hooks";

const TICK_MS = 100;

/** The whole seconds until a time. It reads the date, which runs on while a phone sleeps. */
export function useSecondsLeft(ends: number): number {
  const read = () => Math.max(0, Math.ceil((ends - Date.now()) / 1000));
  const [, redraw] = useState(0);
  useEffect(() => {
    const ticker = setInterval(() => redraw(read()), TICK_MS);
    redraw(read());
    return () => clearInterval(ticker);
  }, [ends]);
  return read();
}
