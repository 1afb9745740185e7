/** What the player tells the computer about a word, in Assist and in "guess my word". */

import { post } from "../../storage/api";
import { settings } from "../../storage/settings";
import { lexiconOrEnable } from "../boggle/words";

export interface Notes {
  /** Blanks are `_`. */
  pattern: string;
  missed: string;
}

export interface Hint {
  letter: string;
  remaining: number;
  candidates: string[];
  chances: Record<string, number>;
}

export const LENGTHS = { least: 2, most: 24 };

export const blankNotes = (length: number): Notes => ({ pattern: "_".repeat(length), missed: "" });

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

export const toggled = (places: number[], place: number): number[] =>
  places.includes(place) ? places.filter((other) => other !== place) : [...places, place];

export const isSecret = (stored: unknown): stored is string =>
  typeof stored === "string" && /^[A-Z]+$/.test(stored);

export function isNotes(stored: unknown): stored is Notes {
  const { pattern, missed } = (stored ?? {}) as Partial<Notes>;
  const areText = typeof pattern === "string" && typeof missed === "string";
  return areText && /^[A-Z_]{2,24}$/.test(pattern) && /^[A-Z]{0,26}$/.test(missed);
}

export async function askHint({ pattern, missed }: Notes, lives: number, signal: AbortSignal) {
  const { name: lexicon } = await lexiconOrEnable(settings.value.lexicon);
  return post<Hint>("hangman/hint", { pattern, missed, lives, lexicon }, signal);
}

export function askSolution(secret: string, lives: number, signal: AbortSignal) {
  return post<{ misses: number; won: boolean }>("hangman/solve", { secret, lives }, signal);
}
