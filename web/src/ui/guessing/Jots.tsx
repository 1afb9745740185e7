import type { Turn } from "../../engine/guessing/turns";
import { USUAL_LENGTH } from "../../engine/guessing/variants";
import { useKeys } from "../kit/keys";
import { plural } from "../kit/text";

const COUNTS = Array.from({ length: USUAL_LENGTH + 1 }, (_, jots) => jots);

/** A guess's count of jots. With `onChange` it is a menu, so that it can be corrected. */
export function Jots(props: { turn: Turn<number>; onChange?: (jots: number) => void }) {
  const { turn, onChange } = props;
  const look = { class: "jots glyph", "data-jots": turn.reply };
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

/** Asks for a count of jots, by touch or by its digit. */
export function JotPicker({ guess, onPick }: { guess: string; onPick: (jots: number) => void }) {
  useKeys(({ key, repeat }) => {
    const jots = COUNTS.find((count) => String(count) === key);
    if (jots !== undefined && !repeat) onPick(jots);
    return jots !== undefined;
  });
  return (
    <fieldset class="jots-picker line centred" aria-label={`Jots for ${guess}`}>
      {COUNTS.map((jots) => (
        <button
          key={jots}
          type="button"
          class="jots glyph"
          data-jots={jots}
          aria-label={plural(jots, "jot")}
          onClick={() => onPick(jots)}
        >
          {jots}
        </button>
      ))}
    </fieldset>
  );
}
