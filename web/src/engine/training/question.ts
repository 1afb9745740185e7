/**
 * What a card asks, as its `letters` spell it out.
 *
 * A jumble is its letters in alphabetical order: "AET". A drill on a board is its kind, its cue and
 * the words to find: "hooks CARE CARES SCARE".
 */

import { ENGLISH, type Language } from "../words/language";
import { alphagram, reverse } from "../words/lookup";

/** The ways to get from a word that you have found to another one. */
export const HABITS = ["reverse", "hooks", "inside", "anagrams"] as const;
export type Habit = (typeof HABITS)[number];

/** In "find" and "twos" the cue is hidden, and is the first word to find. */
export const DRILLS = [...HABITS, "find", "twos"] as const;
export type DrillKind = (typeof DRILLS)[number];

/** A two-letter word is found from its definition, and only English words are sure to have one. */
export const drillsIn = (language: Language): DrillKind[] =>
  DRILLS.filter((kind) => kind !== "twos" || language === ENGLISH);

export interface Drill {
  kind: DrillKind;
  cue: string;
  /** The words that follow from the cue. "find" has none. */
  words: string[];
}

/** Whether `word` follows from `cue` in each kind of drill. The cheap tests come first. */
export const FOLLOWS: Record<DrillKind, (cue: string, word: string) => boolean> = {
  reverse: (cue, word) => word.at(0) === cue.at(-1) && word === reverse(cue),
  hooks: isHook,
  inside: (cue, word) => cue.includes(word),
  anagrams: (cue, word) =>
    word.length === cue.length &&
    [...word].every((letter) => cue.includes(letter)) &&
    alphagram(word) === alphagram(cue),
  find: () => false,
  twos: isHook,
};

function isHook(cue: string, word: string): boolean {
  return word.length === cue.length + 1 && word.includes(cue);
}

export const isCueHidden = (kind: DrillKind): boolean => kind === "find" || kind === "twos";

export const answersOf = ({ kind, cue, words }: Drill): string[] =>
  isCueHidden(kind) ? [cue, ...words] : words;

export const lettersOf = ({ kind, cue, words }: Drill): string =>
  [kind, cue, ...words.toSorted()].join(" ");

export const isJumble = (letters: string): boolean => !letters.includes(" ");

/** The drill that a card's letters spell out, or undefined for a jumble. */
export function drillOf(letters: string): Drill | undefined {
  if (isJumble(letters)) return undefined;
  const [kind, cue, ...words] = letters.split(" ") as [DrillKind, string, ...string[]];
  return { kind, cue, words };
}

/** The length of the card's longest answer. A higher minimum sets the card aside. */
export function longestAnswer(letters: string): number {
  const drill = drillOf(letters);
  return drill ? Math.max(...answersOf(drill).map((word) => word.length)) : letters.length;
}
