/** Typed answers, and the rating that they suggest. */

import type { Rating } from "./card";

export interface Attempt {
  /** The anagrams that the player gave, right or wrong, each once. */
  given: string[];
  /** Whether they asked how many words there are. */
  hinted: boolean;
  /** From seeing the card to turning it, in ms. */
  took: number;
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
