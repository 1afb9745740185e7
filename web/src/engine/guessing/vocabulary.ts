/** A game's words, arranged so that one guess can be scored against thousands of them at once. */

import { OFFENSIVE } from "../offensive";
import { languageOf } from "../words/language";
import { colours } from "./rules";
import { type Rules, type Variant, variantOf } from "./variants";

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
  /** The words that are never volunteered. English has its own list, which is built in. */
  offensive?: string[];
}

export function politeIn({ offensive }: WordLists): (word: string) => boolean {
  const words = offensive ? new Set(offensive) : OFFENSIVE;
  return (word) => !words.has(word);
}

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
  readonly isPolite: (word: string) => boolean;
  readonly variant: Variant;
  readonly alphabetSize: number;
  /** The number of different codes. The last is that of a guess whose letters all match. */
  readonly codeCount: number;
  /** At `length * word + place`: the number of the letter there, plus `alphabetSize` for a repeat. */
  readonly letters: Uint8Array;
  /** At a letter's character code: its number. */
  private readonly numbers: Uint8Array;
  /** At `letter * words.length + word`: a bit for each of its places. E in GEESE has 0b10110. */
  private readonly places: Uint8Array;
  /** At a letter's mask in the guess, and then at its mask in the secret: its term. */
  private readonly terms: Uint16Array[] = [];

  constructor(
    rules: Rules,
    readonly lists: WordLists,
  ) {
    const [{ words }, { letters }] = [lists, languageOf(rules.language)];
    this.variant = variantOf(rules);
    const { length, isPlaced } = this.variant;
    this.words = words;
    this.indexes = words.map((_, index) => index);
    this.everyday = new Set(lists.everyday);
    this.isPolite = politeIn(lists);
    this.alphabetSize = letters.length;
    this.codeCount = isPlaced ? 3 ** length : length + 1;
    this.letters = new Uint8Array(length * words.length);
    this.places = new Uint8Array(letters.length * words.length);
    this.numbers = new Uint8Array(letters.charCodeAt(letters.length - 1) + 1);
    for (let at = 0; at < letters.length; at++) this.numbers[letters.charCodeAt(at)] = at;
    words.forEach((word, index) => {
      for (let at = 0; at < length; at++) {
        const letter = this.numbers[word.charCodeAt(at)] as number;
        const earlier = this.places[letter * words.length + index] as number;
        this.letters[length * index + at] = letter + (earlier ? letters.length : 0);
        this.places[letter * words.length + index] = earlier | (1 << at);
      }
    });
  }

  /** Each term is the reply for two made-up words that share only the letter A, like XAAXA. */
  private termsOf(inGuess: number): Uint16Array {
    const { length } = this.variant;
    const spell = (mask: number, filler: string) =>
      Array.from({ length }, (_, at) => (mask & (1 << at) ? "A" : filler)).join("");
    // Eight letters have 65,536 terms and use few of them, so each row is made when first needed.
    const guess = spell(inGuess, "X");
    this.terms[inGuess] = Uint16Array.from({ length: 2 ** length }, (_, inSecret) =>
      this.codeOf(colours(guess, spell(inSecret, "Y"))),
    );
    return this.terms[inGuess];
  }

  /** In Wordle the colours are digits in base 3. In Jotto the code is the number of jots. */
  codeOf(reply: string | number): number {
    if (typeof reply === "number") return reply;
    if (!this.variant.isPlaced) return reply.replaceAll("B", "").length;
    return [...reply].reduce((code, colour) => 3 * code + "BYG".indexOf(colour), 0);
  }

  /** Writes the code of each secret's reply into `codes`. The guess need not be a word. */
  replies(guess: string, secrets: number[], codes = new Uint16Array(secrets.length)): Uint16Array {
    const { places } = this;
    codes.fill(0, 0, secrets.length);
    for (let first = 0; first < guess.length; first++) {
      const letter = guess.charCodeAt(first);
      let mask = 0;
      for (let at = 0; at < guess.length; at++)
        if (guess.charCodeAt(at) === letter) mask |= 1 << at;
      if (mask % (1 << first)) continue; // a repeat, which was counted at its first place
      const row = (this.numbers[letter] as number) * this.words.length;
      const terms = this.terms[mask] ?? this.termsOf(mask);
      for (let at = 0; at < secrets.length; at++) {
        const inSecret = places[row + (secrets[at] as number)] as number;
        (codes[at] as number) += terms[inSecret] as number;
      }
    }
    return codes;
  }
}
