/** Evil Wordle. Its record holds one of the words that still fit, and each guess may change it. */

import { colours } from "../guessing/rules";
import { politeIn, type WordLists } from "../guessing/vocabulary";
import { grouped } from "../lists";

/** Puts grey before yellow before green, comparing from the last letter, as Python does. */
const order = (reply: string): number =>
  [...reply].reduce((code, colour, at) => code + "BYG".indexOf(colour) * 3 ** at, 0);

/** The words that are left, commonest first, if each guess keeps the largest part of them. */
export function dodging(lists: WordLists, guesses: string[]): string[] {
  let left = lists.words.filter((_, at) => lists.weights[at]).filter(politeIn(lists));
  for (const guess of guesses) {
    const parts = grouped(left, (word) => order(colours(guess, word)));
    // All green comes last, so a guess wins only when no other word is left.
    const [best] = [...parts].sort(([a, one], [b, other]) => other.length - one.length || a - b);
    left = best?.[1] ?? [];
  }
  return left;
}
