/** Reads Hangman's file in the pack. `docs/formats.md` has its layout. */

export interface Candidate {
  word: string;
  /** How likely it is to be the secret, relative to other words. */
  weight: number;
}

const [A, SMALL_A] = ["A".charCodeAt(0), "a".charCodeAt(0)];

export class KnownWords {
  private readonly lines: string[];
  private readonly decoded: Candidate[][] = [];

  constructor(file: Uint8Array) {
    this.lines = new TextDecoder().decode(file).split("\n");
    if (this.lines[0] !== "hangman 1") throw new Error("Hangman’s words need a newer app. Reload.");
  }

  /** The everyday words that a game deals, in alphabetical order. */
  secrets(): string[] {
    return (this.lines[1] as string).split(" ");
  }

  /** The words of one length, likeliest first. They are decoded when first needed. */
  ofLength(length: number): Candidate[] {
    const [spellings = "", levels = ""] = this.lines.slice(2 * length, 2 * length + 2);
    this.decoded[length] ??= decode(length, spellings, levels);
    return this.decoded[length];
  }
}

function decode(length: number, spellings: string, levels: string): Candidate[] {
  // There are only a few dozen levels of weight, so grouping by level is a quick way to sort.
  const byLevel: Candidate[][] = [];
  for (let index = 0, at = 0, word = ""; index < levels.length; index++) {
    const shared = spellings.charCodeAt(at++) - SMALL_A;
    word = word.slice(0, shared) + spellings.slice(at, at + length - shared);
    at += length - shared;
    const level = levels.charCodeAt(index);
    byLevel[level] ??= [];
    byLevel[level].push({ word, weight: 10 ** ((level - A) / 10) });
  }
  return byLevel.reverse().flat();
}
