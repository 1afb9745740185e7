/** What the keyboard and the blanks show, while a player guesses letters or spells the word. */

import { secretOf } from "../../engine/hangman/pattern";
import type { Position } from "../../engine/hangman/position";
import type { KeyMark } from "../kit/Keyboard";
import type { SlotsProps } from "./Slots";

/** The key of a known letter is disabled, unless it `undoes` that letter, as in Assist. */
export function marksFor({ pattern, missed }: Position, undoes = false): Record<string, KeyMark> {
  const use = { undoes, disabled: !undoes };
  const marks: Record<string, KeyMark> = {};
  for (const letter of missed) marks[letter] = { tone: "out", label: "missed", ...use };
  for (const letter of pattern) marks[letter] = { tone: "right", label: "in the word", ...use };
  return marks;
}

/**
 * The props of the blanks and the keyboard, for typing into the blanks. The keys of guessed letters
 * are disabled, so a player who types the whole word, known letters included, fills them right too.
 */
export function spelling(
  position: Position,
  typed: string,
  onType: (typed: string) => void,
  onWord: (word: string) => void,
) {
  const draft = [...typed].reduce((filled, each) => filled.replace("_", each), position.pattern);
  const next = draft.indexOf("_");
  const tone: SlotsProps["tone"] = (place) =>
    place === next ? "next" : draft[place] === position.pattern[place] ? undefined : "draft";
  const keys = {
    marks: marksFor(position),
    onLetter: (letter: string) => next >= 0 && onType(typed + letter),
    onDelete: () => onType(typed.slice(0, -1)),
    onEnter: () => next < 0 && onWord(secretOf(draft)),
  };
  return { word: { pattern: draft, tone }, keys };
}
