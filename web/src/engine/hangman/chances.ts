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
    const lastSeenIn = new Int32Array(this.size).fill(-1);
    words.forEach(({ word, weight }, index) => {
      for (let at = 0; at < word.length; at++) {
        const code = this.codeAt(word, at);
        if (lastSeenIn[code] !== index) chances[code] = (chances[code] as number) + weight / total;
        lastSeenIn[code] = index;
      }
    });
    return chances;
  }
}
