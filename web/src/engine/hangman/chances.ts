/** The chance that each letter is in a secret, as 26 numbers from A to Z. */

import type { Candidate } from "./words";

export type Chances = Float64Array;

export const codeAt = (word: string, at = 0): number => word.charCodeAt(at) - 65;

export const weightOf = (words: Candidate[]): number =>
  words.reduce((sum, { weight }) => sum + weight, 0);

/** For each letter, the share of the weight that is in words with it. */
export function shares(words: Candidate[]): Chances {
  const [chances, total] = [new Float64Array(26), weightOf(words)];
  for (const { word, weight } of words) {
    for (let at = 0, seen = 0; at < word.length; at++) {
      const code = codeAt(word, at);
      if (!(seen & (1 << code))) chances[code] = (chances[code] as number) + weight / total;
      seen |= 1 << code;
    }
  }
  return chances;
}

/** The chances that a letter is in either of two parts, which are taken to be independent. */
export const either = (one: Chances, other: Chances): Chances =>
  one.map((chance, code) => chance + (1 - chance) * (other[code] as number));

/** The letters in order of their chances, highest first. */
export const ranked = (letters: string[], chances: Chances): string[] =>
  [...letters].sort((a, b) => (chances[codeAt(b)] as number) - (chances[codeAt(a)] as number));
