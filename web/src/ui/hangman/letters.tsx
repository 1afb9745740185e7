/** The keyboard's two jobs: guessing letters, and filling in the blanks of a word. */

import { filledIn, type Notes } from "../../engine/hangman/notes";
import type { Language } from "../../engine/words/language";
import { Keyboard, type KeyMark } from "../kit/Keyboard";
import { Slots } from "./Slots";

export function marksFor({ pattern, missed }: Notes, disabled = true): Record<string, KeyMark> {
  const marks: Record<string, KeyMark> = {};
  for (const letter of missed) marks[letter] = { tone: "out", label: "missed", disabled };
  for (const letter of pattern) marks[letter] = { tone: "right", label: "in the word", disabled };
  return marks;
}

interface Props {
  notes: Notes;
  typed: string;
}

export function DraftSlots({ notes: { pattern }, typed }: Props) {
  const draft = filledIn(pattern, typed);
  const tone = (place: number) => {
    if (place === draft.indexOf("_")) return "next";
    return draft[place] === pattern[place] ? undefined : "draft";
  };
  return <Slots pattern={draft} tone={tone} />;
}

/**
 * Types into the blanks. The keys of guessed letters are disabled, so a player who types the whole
 * word, known letters included, fills the blanks correctly too.
 */
export function DraftKeyboard(
  props: Props & {
    language: Language;
    onType: (typed: string) => void;
    onWord: (word: string) => void;
  },
) {
  const { language, notes, typed, onType, onWord } = props;
  const draft = filledIn(notes.pattern, typed);
  const isWhole = !draft.includes("_");
  return (
    <Keyboard
      language={language}
      marks={marksFor(notes)}
      onLetter={(letter) => isWhole || onType(typed + letter)}
      onDelete={() => onType(typed.slice(0, -1))}
      onEnter={() => isWhole && onWord(draft)}
    />
  );
}
