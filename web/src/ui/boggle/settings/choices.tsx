/** The choices that Settings shares with the screens for playing together. */

import { formatSeconds } from "../../../engine/boggle/clock";
import { type Dice, diceOf } from "../../../engine/boggle/id";
import { chosenLanguage } from "../../../state/rules";
import { Segmented } from "../../kit/Segmented";

interface Choice<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

const DICE_NAMES = { new: "New", old: "Old", big: "Big 5×5" };

const TIMERS = [60, 120, 180, 300];

export const DiceChoice = (props: Choice<Dice>) => (
  <Segmented
    label="Dice"
    options={diceOf(chosenLanguage()).map((dice) => [dice, DICE_NAMES[dice]])}
    {...props}
  />
);

export function TimerChoice({ allowNone, ...choice }: Choice<number> & { allowNone?: boolean }) {
  // An imported setting may be of any length.
  const timers = new Set([...TIMERS, ...(allowNone ? [0] : []), choice.value]);
  const label = (seconds: number) => (seconds ? formatSeconds(seconds) : "None");
  return (
    <Segmented
      label="Timer"
      options={[...timers].map((seconds) => [seconds, label(seconds)])}
      {...choice}
    />
  );
}
