/** A game's words, arranged so that one guess can be scored against thousands of them at once. */

import { colours } from "./rules";
import { LENGTH, type Rules } from "./turns";

/** A game's file in the pack. */
export interface WordLists {
  /** Every allowed guess, commonest first. */
  words: string[];
  /** For each word, how likely it is to be the secret, as a small whole number. Most have 0. */
  weights: number[];
  /** The words that everyone knows. Random secrets come from these. */
  everyday: string[];
  /** The daily secrets, in order. Only Wordle has any. */
  daily: string[];
  /** Python's best guesses in each mode, by the turns so far: "" at first, then "SALET:BBYBB". */
  openings: Record<"usual" | "hard", Record<string, string[]>>;
  /** The lexicon whose words these are, if Wordle's usual lists could not be downloaded. */
  lexicon?: string;
}

/** The number of different reply codes. */
export const CODES = 3 ** LENGTH;

/** A mask has one bit for each place in a word. In GEESE the mask of E is 0b10110. */
const MASKS = 2 ** LENGTH;

const letterAt = (word: string, at: number): number => word.charCodeAt(at) - 65;

/**
 * Here a secret is its index in `words`, and a reply is a small number, its code.
 *
 * A reply's code is a sum with one term for each letter of the guess. The term depends only on
 * where that letter occurs in the guess and in the secret, so it can be looked up in a table.
 */
export class Vocabulary {
  readonly words: string[];
  /** 0, 1, 2 and so on, one for each word. */
  readonly indexes: number[];
  readonly everyday: Set<string>;
  /** At `LENGTH * word + place`: the letter there from 0 to 25, plus 26 if it is a repeat. */
  readonly letters: Uint8Array;
  /** At `letter * words.length + word`: the mask of that letter's places in that word. */
  private readonly places: Uint8Array;
  /** At `MASKS * maskInGuess + maskInSecret`: a letter's term. */
  private readonly terms: Uint8Array;

  constructor(
    readonly game: Rules["game"],
    readonly lists: WordLists,
  ) {
    const { words } = lists;
    this.words = words;
    this.indexes = words.map((_, index) => index);
    this.everyday = new Set(lists.everyday);
    this.letters = new Uint8Array(LENGTH * words.length);
    this.places = new Uint8Array(26 * words.length);
    words.forEach((word, index) => {
      for (let at = 0; at < LENGTH; at++) {
        const cell = letterAt(word, at) * words.length + index;
        const earlier = this.places[cell] as number;
        this.letters[LENGTH * index + at] = letterAt(word, at) + (earlier ? 26 : 0);
        this.places[cell] = earlier | (1 << at);
      }
    });
    // Each term is the reply for two made-up words that share only the letter A, like XAAXA.
    const spell = (mask: number, filler: string) =>
      Array.from({ length: LENGTH }, (_, at) => (mask & (1 << at) ? "A" : filler)).join("");
    this.terms = Uint8Array.from({ length: MASKS * MASKS }, (_, cell) =>
      this.codeOf(colours(spell(Math.floor(cell / MASKS), "X"), spell(cell % MASKS, "Y"))),
    );
  }

  /** In Wordle the colours are digits in base 3. In Jotto the code is the number of jots. */
  codeOf(reply: string | number): number {
    if (typeof reply === "number") return reply;
    if (this.game === "jotto") return reply.replaceAll("B", "").length;
    return [...reply].reduce((code, colour) => 3 * code + "BYG".indexOf(colour), 0);
  }

  /** Writes the code of each secret's reply into `codes`. The guess may be any five letters. */
  replies(guess: string, secrets: number[], codes = new Uint8Array(secrets.length)): Uint8Array {
    const { places, terms } = this;
    codes.fill(0, 0, secrets.length);
    for (let first = 0; first < LENGTH; first++) {
      const letter = letterAt(guess, first);
      let mask = 0;
      for (let at = 0; at < LENGTH; at++) if (letterAt(guess, at) === letter) mask |= 1 << at;
      if (mask % (1 << first)) continue; // a repeat, which was counted at its first place
      const [row, column] = [letter * this.words.length, MASKS * mask];
      for (let at = 0; at < secrets.length; at++) {
        const inSecret = places[row + (secrets[at] as number)] as number;
        (codes[at] as number) += terms[column + inSecret] as number;
      }
    }
    return codes;
  }
}
