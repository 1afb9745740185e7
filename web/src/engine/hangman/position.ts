/** What a guesser knows of the secret, and how a player who holds the secret adds to it. */

import * as v from "valibot";
import { matching } from "../fields";
import { isPattern } from "./pattern";

export const PATTERN_FIELD = v.pipe(v.string(), v.minLength(2), v.check(isPattern));

export const LETTERS_FIELD = matching(/^\p{Lu}{0,36}$/u);

export const POSITION = v.object({ pattern: PATTERN_FIELD, missed: LETTERS_FIELD });

/** A player who guesses may also have tried whole words. Those are stored with the game. */
export type Position = v.InferOutput<typeof POSITION> & { wrongWords?: string[] };

/** How Assist and "guess my word" start out. `lives` is the number that a game began with. */
export const FIRST_POSITION = { pattern: "_______", missed: "", lives: 6 };

/** The position with the same words and lengths as the pattern, and no letter known. */
export const blanked = (pattern: string): Position => ({
  pattern: pattern.replace(/\p{Lu}/gu, "_"),
  missed: "",
});

/** Puts a letter in those places. With no place, it is a miss. */
export function withReply({ pattern, missed }: Position, letter: string, places: number[]) {
  const others = missed.replace(letter, "");
  if (places.length === 0) return { pattern, missed: others + letter };
  return { pattern: withLetter(pattern, letter, places), missed: others };
}

export const withLetter = (pattern: string, letter: string, places: number[]): string =>
  [...pattern].map((shown, place) => (places.includes(place) ? letter : shown)).join("");

/** The position after a key in Assist. With no place picked, a known letter is taken back. */
export function pressed(position: Position, letter: string, places: number[]): Position {
  const { pattern, missed } = position;
  const isKnown = (pattern + missed).includes(letter);
  if (places.length || !isKnown) return withReply(position, letter, places);
  return { pattern: pattern.replaceAll(letter, "_"), missed: missed.replace(letter, "") };
}
