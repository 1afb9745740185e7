import { useEffect, useState } from "preact/hooks";
import { today } from "../../engine/wordle/game";

/** It polls, because a timer set for midnight would be late after the device has slept. */
export function useToday(): string {
  const [day, setDay] = useState(today());
  useEffect(() => {
    const ticker = setInterval(() => setDay(today()), 1000);
    return () => clearInterval(ticker);
  }, []);
  return day;
}
