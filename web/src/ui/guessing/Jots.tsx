import { LENGTH, type Turn } from "../../engine/guessing/turns";
import { plural } from "../kit/text";

export const COUNTS = Array.from({ length: LENGTH + 1 }, (_, jots) => jots);

/** A guess's count of jots. With `onChange` it is a menu, so that a slip can be put right. */
export function Jots({
  turn,
  onChange,
}: {
  turn: Turn<number>;
  onChange?: (jots: number) => void;
}) {
  const look = { class: "jots", "data-jots": turn.reply };
  if (!onChange) {
    return (
      <span role="img" aria-label={plural(turn.reply, "jot")} {...look}>
        {turn.reply}
      </span>
    );
  }
  return (
    <span {...look}>
      <span aria-hidden="true">{turn.reply}</span>
      <select
        aria-label={`Jots for ${turn.guess}`}
        value={turn.reply}
        onChange={(event) => onChange(Number(event.currentTarget.value))}
      >
        {COUNTS.map((jots) => (
          <option key={jots} value={jots}>
            {plural(jots, "jot")}
          </option>
        ))}
      </select>
    </span>
  );
}
