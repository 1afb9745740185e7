import type { Turn } from "../../engine/guessing/turns";
import { USUAL_LENGTH } from "../../engine/guessing/variants";
import { Button } from "../kit/Button";
import { runCommand, useKeys } from "../kit/keys";
import { plural } from "../kit/text";

const COUNTS = Array.from({ length: USUAL_LENGTH + 1 }, (_, jots) => jots);

const lookOf = (jots: number) => ({ class: `jots jots-${jots} glyph`, style: { "--jots": jots } });

/** A guess's count of jots. With `onChange` it is a menu, so that it can be corrected. */
export function Jots(props: { turn: Turn<number>; onChange?: (jots: number) => void }) {
  const { turn, onChange } = props;
  const look = lookOf(turn.reply);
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

interface PickerProps {
  guess: string;
  question: string;
  /** The label of the button which says that the guess is the word itself, and not an anagram. */
  found: string;
  onPick: (jots: number, isFound: boolean) => void;
}

/** Asks for a count of jots, by touch or by its digit. */
export function JotPicker({ guess, question, found, onPick }: PickerProps) {
  const picks = COUNTS.map((jots) => () => onPick(jots, false));
  useKeys((event) => runCommand(event, Object.fromEntries(picks.entries())));
  return (
    <>
      <p class="guess-status">{question}</p>
      <fieldset class="jots-picker spread" aria-label={`Jots for ${guess}`}>
        {picks.map((pick, jots) => (
          <button
            key={jots}
            type="button"
            {...lookOf(jots)}
            aria-label={plural(jots, "jot")}
            onClick={pick}
          >
            {jots}
          </button>
        ))}
      </fieldset>
      <Button kind="quiet" onClick={() => onPick(guess.length, true)}>
        {found}
      </Button>
    </>
  );
}
