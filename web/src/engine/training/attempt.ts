/** The words that a player gave, and the rating that they earn. */

import type { LoggedRating, Rating } from "./card";

export interface Attempt {
  /** The words that the player gave, right or wrong, each once. */
  given: string[];
  /** Whether they asked for the hint. */
  hinted: boolean;
  /** From seeing the card to turning it, in ms. */
  took: number;
  /** In a drill, how many entries were not words. */
  nonWords?: number;
}

/** The time to see a card's words at once and to type them with a thumb, in ms. */
const briskTime = (words: string[]): number => 2000 + 500 * words.join("").length;

export function suggestRating(words: string[], { given, hinted, took }: Attempt): Rating {
  const found = given.filter((word) => words.includes(word)).length;
  const share = found / words.length;
  if (share < 0.25) return 0;
  if (share < 0.8) return 1;
  if (share < 1) return 2;
  if (hinted || found < given.length || took > 3 * briskTime(words)) return 3;
  return took > briskTime(words) ? 4 : 5;
}

export const marksOf = (words: string[], given: string[]): LoggedRating["marks"] => ({
  found: words.filter((word) => given.includes(word)),
  missed: words.filter((word) => !given.includes(word)),
});

/** A finger slips on a board, so this many non-words are free. More than that is guessing. */
const FREE_NON_WORDS = 2;

/** Marks a drill as a jumble is marked, but with twice the time, as the board must be searched. */
export function markDrill(words: string[], { given, hinted, took, nonWords = 0 }: Attempt) {
  const attempt = { given, hinted: hinted || nonWords > FREE_NON_WORDS, took: took / 2 };
  return { rating: suggestRating(words, attempt), marks: marksOf(words, given) };
}
