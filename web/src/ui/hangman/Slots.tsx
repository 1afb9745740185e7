/** A word or a phrase as rows of tiles. */

import { isPhrase, letterCount } from "../../engine/hangman/pattern";
import { Icon } from "../kit/Icon";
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
  // Tiles that are tapped must stay wide enough for a finger.
  const columns = columnsFor(pattern, picker ? ROW.usual : ROW.longest);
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
  const endsRow = ({ length }: string, count: number) =>
    length > columns && count < length && count % (columns - 1) === 0;
  const words = groupsOf(pattern).map(({ 0: word, index }) => (
    <span key={index} class="hang-group row centred">
      {[...word].map((shown, at) => [
        tile(shown, index + at),
        endsRow(word, at + 1) && <Icon key="goes on" name="return" />,
      ])}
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

/** A word of up to `whole` letters stays in one row. A longer one's rows end in an arrow. */
function columnsFor(pattern: string, whole: number): number {
  const longest = Math.max(...groupsOf(pattern).map(([word]) => word.length));
  const evenRow = Math.ceil(longest / Math.ceil(longest / ROW.usual));
  const least = longest > whole ? evenRow + 1 : longest;
  if (!isPhrase(pattern)) return least;
  let columns = Math.max(least, Math.min(ROW.usual, pattern.length));
  while (columns < ROW.longest && rowsOf(pattern, columns) > MOST_ROWS) columns++;
  return columns;
}

/** How many rows the groups wrap to. */
function rowsOf(pattern: string, columns: number): number {
  let [rows, room] = [0, 0];
  for (const [{ length }] of groupsOf(pattern)) {
    const own = length > columns ? Math.ceil(length / (columns - 1)) : 1;
    if (length > room) [rows, room] = [rows + own, columns];
    room -= length + 1;
  }
  return rows;
}
