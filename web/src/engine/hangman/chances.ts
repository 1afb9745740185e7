/** The chance that each letter is in a secret, by the letters' numbers. */

import type { Language } from "../words/language";
import type { Candidate } from "./words";

export type Chances = Float64Array;

export const weightOf = (words: Candidate[]): number =>
  words.reduce((sum, { weight }) => sum + weight, 0);

/** The chances that a letter is in either of two parts, which are taken to be independent. */
export const either = (one: Chances, other: Chances): Chances =>
  one.map((chance, code) => chance + (1 - chance) * (other[code] as number));

/** Numbers the letters of a language, and counts them in words. */
export class Alphabet {
  readonly size: number;
  /** Each letter's number, by its character code. */
  private readonly codes: Uint8Array;

  constructor({ letters }: Language) {
    this.size = letters.length;
    const length = letters.charCodeAt(this.size - 1) + 1;
    this.codes = Uint8Array.from({ length }, (_, at) => letters.indexOf(String.fromCharCode(at)));
  }

  codeAt(word: string, at = 0): number {
    return this.codes[word.charCodeAt(at)] as number;
  }

  chanceOf(letter: string, chances: Chances): number {
    return chances[this.codeAt(letter)] as number;
  }

  /** For each letter, the share of the weight that is in words with it. */
  shares(words: Candidate[]): Chances {
    const [chances, total] = [new Float64Array(this.size), weightOf(words)];
    const { codes } = this;
    for (const { word, weight } of words) {
      // These have a bit for each letter seen. A number holds 32 bits, and an alphabet may need 36.
      for (let at = 0, low = 0, high = 0; at < word.length; at++) {
        const code = codes[word.charCodeAt(at)] as number;
        const bit = 1 << (code % 32);
        if ((code < 32 ? low : high) & bit) continue;
        if (code < 32) low |= bit;
        else high |= bit;
        chances[code] = (chances[code] as number) + weight / total;
      }
    }
    return chances;
  }
}
