import { useKeys } from "../kit/keys";
import { plural } from "../kit/text";
import { COUNTS } from "./Jots";

/** Asks for a count of jots, by touch or by its digit. */
export function JotPicker({ guess, onPick }: { guess: string; onPick: (jots: number) => void }) {
  useKeys(({ key, repeat }) => {
    const jots = COUNTS.find((count) => String(count) === key);
    if (jots !== undefined && !repeat) onPick(jots);
    return jots !== undefined;
  });
  return (
    <fieldset class="jots-picker" aria-label={`Jots for ${guess}`}>
      {COUNTS.map((jots) => (
        <button
          key={jots}
          type="button"
          class="jots"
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
