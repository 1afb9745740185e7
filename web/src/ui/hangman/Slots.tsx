/** A word or a phrase as rows of tiles. */

import { isPhrase, letterCount } from "../../engine/hangman/pattern";
import { KEEP_FOCUS } from "../kit/press";

export interface SlotsProps {
  /** Blanks are `_`. */
  pattern: string;
  /** A look for each letter that is not simply found. */
  tone?: (place: number) => "draft" | "next" | "unfound" | "won" | undefined;
  /** Makes the tiles buttons. With `can`, only some of them are enabled. */
  picker?: { can?: (place: number) => boolean; picked: number[]; onPick: (place: number) => void };
}

/** A phrase takes the fewest tiles to a row that fit it in this many rows, within these limits. */
const MOST_ROWS = 3;
const ROW = { usual: 12, longest: 16 };
const SPOKEN: Record<string, string> = {
  _: "blank",
  "/": "space",
  "-": "hyphen",
  "'": "apostrophe",
};

export function Slots({ pattern, tone, picker }: SlotsProps) {
  const columns = columnsFor(pattern);
  const tile = (shown: string, place: number) => {
    if (isPhrase(shown)) return <span class="hang-mark glyph">{shown}</span>;
    const letter = shown.replace("_", "");
    const number = letterCount(pattern.slice(0, place + 1));
    const look = {
      class: "hang-slot glyph",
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
        {...KEEP_FOCUS}
        disabled={picker.can?.(place) === false}
        onClick={() => picker.onPick(place)}
      >
        {letter}
      </button>
    );
  };
  const words = groupsOf(pattern).map(({ 0: word, index }) => (
    <span key={index} class="hang-group row centred">
      {[...word].map((shown, at) => tile(shown, index + at))}
    </span>
  ));
  const spoken = [...pattern].map((shown) => SPOKEN[shown] ?? shown).join(", ");
  const frame = {
    role: picker ? "group" : "img",
    "aria-label": picker ? "The word" : `The word: ${spoken}`,
    class: "hang-word row centred",
    style: { "--columns": columns, "--rows": rowsOf(pattern, columns) },
  } as const;
  return <div {...frame}>{words}</div>;
}

/** Each word is a group, so that a row breaks between words, or after a hyphen, if it can. */
const groupsOf = (pattern: string) => [...pattern.matchAll(/[^/-]+-?/g)];

function columnsFor(pattern: string): number {
  const { length } = pattern;
  if (!isPhrase(pattern)) return Math.ceil(length / Math.ceil(length / ROW.usual));
  let columns = Math.min(ROW.usual, length);
  while (columns < ROW.longest && rowsOf(pattern, columns) > MOST_ROWS) columns++;
  return columns;
}

/** How many rows the groups wrap to. */
function rowsOf(pattern: string, columns: number): number {
  let [rows, room] = [0, 0];
  for (const [{ length }] of groupsOf(pattern)) {
    if (length > room) [rows, room] = [rows + Math.ceil(length / columns), columns];
    room -= length + 1;
  }
  return rows;
}
