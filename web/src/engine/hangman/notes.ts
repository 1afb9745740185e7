/** What the player tells the computer about a word, in Assist and in "guess my word". */

import * as v from "valibot";
import { matching } from "../fields";
import { isPattern } from "./pattern";

/** Blanks are `_`, and `/` separates the words of a phrase. */
export const PATTERN_FIELD = v.pipe(v.string(), v.minLength(2), v.check(isPattern));

export const LETTERS_FIELD = matching(/^\p{Lu}{0,36}$/u);

export const NOTES = v.object({ pattern: PATTERN_FIELD, missed: LETTERS_FIELD });

export type Notes = v.InferOutput<typeof NOTES>;

/** What the guesser knows. A player may also have guessed whole words. */
export type Position = Notes & { wrongWords?: string[] };

/** `lives` is the number that the game began with. */
export type AssistNotes = Notes & { lives: number };

export const LIVES_LEFT = { least: 1, most: 26 };

export const FIRST_NOTES: AssistNotes = { pattern: "_______", missed: "", lives: 6 };

/** Notes with the same words and lengths as the pattern, and no letter known. */
export const blankNotes = (pattern: string): Notes => ({
  pattern: pattern.replace(/\p{Lu}/gu, "_"),
  missed: "",
});

/** Puts a letter in those places. With no place, it is a miss. */
export function noted({ pattern, missed }: Notes, letter: string, places: number[]): Notes {
  const others = missed.replace(letter, "");
  if (places.length === 0) return { pattern, missed: others + letter };
  return { pattern: withLetter(pattern, letter, places), missed: others };
}

export const withLetter = (pattern: string, letter: string, places: number[]): string =>
  [...pattern].map((shown, place) => (places.includes(place) ? letter : shown)).join("");

/** The pattern with its first blanks taken by the typed letters. */
export const filledIn = (pattern: string, typed: string): string =>
  [...typed].reduce((filled, letter) => filled.replace("_", letter), pattern);

export const livesLeft = ({ lives, missed }: AssistNotes): number =>
  Math.min(LIVES_LEFT.most, Math.max(LIVES_LEFT.least, lives - missed.length));

/** The notes after a key: with places picked it is a hit, and else it toggles the letter. */
export function pressed(notes: Notes, letter: string, places: number[]): Notes {
  const { pattern, missed } = notes;
  if (places.length || !(pattern + missed).includes(letter)) return noted(notes, letter, places);
  return { pattern: pattern.replaceAll(letter, "_"), missed: missed.replace(letter, "") };
}
