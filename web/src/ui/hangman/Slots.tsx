/** A word or a phrase as rows of tiles. */

import { isPhrase, letterCount } from "../../engine/hangman/pattern";
import { classes } from "../kit/text";

interface Props {
  /** Blanks are `_`. */
  pattern: string;
  /** A look for each letter that is not simply found. */
  tone?: (place: number) => "draft" | "next" | "unfound" | "won" | undefined;
  /** Makes buttons of the places that it can be called with. */
  picker?: { can: (place: number) => boolean; picked: number[]; onPick: (place: number) => void };
}

const LONGEST_ROW = 12;
const SPOKEN: Record<string, string> = {
  _: "blank",
  "/": "space",
  "-": "hyphen",
  "'": "apostrophe",
};

export function Slots({ pattern, tone, picker }: Props) {
  const rows = isPhrase(pattern) ? 1 : Math.ceil(pattern.length / LONGEST_ROW);
  const columns = Math.min(LONGEST_ROW, Math.ceil(pattern.length / rows));
  const tile = (shown: string, place: number) => {
    if (isPhrase(shown)) return <span class="hang-mark">{shown}</span>;
    const letter = shown.replace("_", "");
    const number = letterCount(pattern.slice(0, place + 1));
    const look = {
      class: "hang-slot",
      "data-tone": tone?.(place) ?? (letter ? "found" : undefined),
      style: { "--place": place },
    };
    if (!picker) return <span {...look}>{letter}</span>;
    return (
      <button
        type="button"
        {...look}
        data-number={number}
        aria-label={`Place ${number}: ${letter || "blank"}`}
        aria-pressed={picker.picked.includes(place)}
        onMouseDown={(event) => event.preventDefault()} // leaves Enter free for the game
        disabled={!picker.can(place)}
        onClick={() => picker.onPick(place)}
      >
        {letter}
      </button>
    );
  };
  // Each word is a group, so that a row breaks between words, or after a hyphen, if it can.
  const words = [...pattern.matchAll(/[^/-]+-?/g)].map(({ 0: word, index }) => (
    <span key={index} class="hang-group">
      {[...word].map((shown, at) => tile(shown, index + at))}
    </span>
  ));
  const frame = {
    class: classes("hang-word", pattern.length > 2 * LONGEST_ROW && "long"),
    style: { "--columns": columns },
  };
  const spoken = [...pattern].map((shown) => SPOKEN[shown] ?? shown).join(", ");
  return picker ? (
    <fieldset {...frame} aria-label="The word">
      {words}
    </fieldset>
  ) : (
    <div {...frame} role="img" aria-label={`The word: ${spoken}`}>
      {words}
    </div>
  );
}
