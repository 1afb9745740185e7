/**
 * The computer's Hangman player. It is the short twin of Python's `Guesser`, which writes the cases
 * in `tests/fixtures/hangman-cases.json` that test it.
 */

import { InputError } from "../errors";
import { grouped } from "../lists";
import { ENGLISH, type Language } from "../words/language";
import { Alphabet, type Chances, either, weightOf } from "./chances";
import { LetterModel } from "./letterModel";
import { fitting, isPhrase, missesOf, patternOf, placesOf, unguessed } from "./pattern";
import type { Position } from "./position";
import type { Candidate, KnownWords } from "./words";

export interface Hint {
  letter: string;
  /** For each unguessed letter, the chance that it is in the secret. */
  chances: Record<string, number>;
  /** Each word that has a blank, with the likeliest of its candidates. */
  words: { pattern: string; remaining: number; candidates: string[] }[];
}

const MOST_LISTED = 60;
/** The lookahead tries this many letters, on this many of the likeliest candidates. */
const [WIDTH, MOST_SEARCHED] = [8, 1000];
/** A miss counts for this much of a lost game, so that it decides only between near equals. */
const MISS_COST = 0.01;
const SHORTEST_HALF = 3;
const TRAINING_LENGTHS = [5, 7, 9];

/**
 * The usual words in some places of an English phrase, likeliest first. Lexicons lack most of them.
 * In each regular expression, @ stands for the word, and the first that matches counts.
 */
const USUAL: [place: RegExp, words: string][] = [
  [/'@'/, "N"],
  [/[A-Z_]'@/, "S T LL RE M VE D"],
  [/@'T\b/, "DON CAN DIDN DOESN WON ISN WASN WOULDN HAVEN COULDN AIN AREN SHOULDN HASN WEREN"],
  [/@'/, "I O D L Y"],
  [/-@-/, "A O N"],
  [/@-|-@/, "X E T A C B U"],
  [/@/, "A I"],
];
/** The usual words that fit weigh 1, 1/2, 1/3 and so on. All the other words share this much. */
const OTHERS_WEIGHT = 0.2;

export class Guesser {
  private model?: LetterModel;
  private readonly alphabet: Alphabet;

  constructor(
    private readonly known: KnownWords,
    private readonly language: Language,
  ) {
    this.alphabet = new Alphabet(language);
  }

  /** `fallback` holds more words, to try where no known word fits. */
  hint(
    { pattern, missed, wrongWords = [] }: Position,
    lives: number,
    fallback: string[] = [],
    most = MOST_LISTED,
  ): Hint {
    const guessed = pattern + missed;
    const letters = unguessed(guessed, this.language);
    if (!letters.length)
      throw new InputError("Every letter has been guessed, so no blank can be left.");
    const open = openWords(pattern).map(([word, usual]) => {
      const shape = fitting(word, guessed);
      // In a phrase, a word of one letter may be any, as in X-RAY.
      const isLetter = word.length === 1 && isPhrase(pattern);
      const known = isLetter ? equallyLikely(letters) : this.known.ofLength(word.length);
      const fits = [known, equallyLikely(fallback)].map((list) =>
        list.filter((each) => shape.test(each.word) && !wrongWords.includes(each.word)),
      );
      const favoured = this.language === ENGLISH ? usual.filter((each) => shape.test(each)) : [];
      return { word, fit: favouring(favoured, fits.find((fit) => fit.length) ?? []) };
    });
    const chances = open
      .map(({ word, fit }) =>
        fit.length ? this.alphabet.shares(fit) : this.bySpelling(word, guessed),
      )
      .reduce(either);
    const [only = []] = open.length === 1 ? open.map(({ fit }) => fit) : [];
    const chanceOf = (letter: string) => this.alphabet.chanceOf(letter, chances);
    const options = letters.toSorted((one, other) => chanceOf(other) - chanceOf(one));
    return {
      letter: only.length > 1 ? this.lookAhead(only, options, lives) : (options[0] as string),
      chances: Object.fromEntries(letters.map((each) => [each, chanceOf(each)])),
      words: open.map(({ word, fit }) => ({
        pattern: word,
        remaining: fit.length,
        candidates: fit.slice(0, most).map((each) => each.word),
      })),
    };
  }

  /** How it fares in a whole game against a secret. */
  play(secret: string, lives: number): { misses: number; won: boolean } {
    for (let guessed = ""; ; ) {
      const [pattern, missed] = [patternOf(secret, guessed), missesOf(secret, guessed)];
      const won = !pattern.includes("_");
      if (won || missed.length === lives) return { misses: missed.length, won };
      guessed += this.hint({ pattern, missed }, lives - missed.length).letter;
    }
  }

  private bySpelling(pattern: string, guessed: string): Chances {
    const joined = this.runTogether(pattern, guessed);
    if (joined) return joined;
    this.model ??= new LetterModel(
      TRAINING_LENGTHS.flatMap((length) => this.known.ofLength(length).map(({ word }) => word)),
      this.alphabet,
    );
    return this.model.chances(pattern, unguessed(guessed, this.language));
  }

  /** The chances if the secret is two words with no gap, like NEWYORK. Undefined if no pair fits. */
  private runTogether(pattern: string, guessed: string): Chances | undefined {
    const fit = (half: string) => {
      const shape = fitting(half, guessed);
      return this.known.ofLength(half.length).filter(({ word }) => shape.test(word));
    };
    let [hits, total] = [new Float64Array(this.alphabet.size), 0];
    for (let cut = SHORTEST_HALF; cut <= pattern.length - SHORTEST_HALF; cut++) {
      const [first, second] = [fit(pattern.slice(0, cut)), fit(pattern.slice(cut))];
      const weight = weightOf(first) * weightOf(second);
      const chances = either(this.alphabet.shares(first), this.alphabet.shares(second));
      hits = hits.map((hit, code) => hit + weight * (chances[code] as number));
      total += weight;
    }
    return total ? hits.map((hit) => hit / total) : undefined;
  }

  /** Of the likeliest `letters`, the one that loses the least weight when greedy play follows it. */
  private lookAhead(candidates: Candidate[], letters: string[], lives: number): string {
    const words = candidates.slice(0, MOST_SEARCHED);
    const costs = letters
      .slice(0, WIDTH)
      .map((letter) => this.costOf(letter, words, letters, lives));
    // Costs that differ only by a rounding error are a tie, which goes to the likelier letter.
    return letters[costs.findIndex((cost) => cost <= Math.min(...costs) * (1 + 1e-9))] as string;
  }

  private costOf(letter: string, words: Candidate[], letters: string[], lives: number): number {
    const rest = letters.filter((other) => other !== letter);
    let cost = 0;
    for (const [places, part] of grouped(words, ({ word }) => placesOf(letter, word))) {
      const left = places ? lives : lives - 1;
      if (!places) cost += weightOf(part) * (left ? MISS_COST : 1);
      if (left && part.length > 1)
        cost += this.costOf(this.likeliest(rest, part), part, rest, left);
    }
    return cost;
  }

  private likeliest(letters: string[], words: Candidate[]): string {
    const chances = this.alphabet.shares(words);
    const chanceOf = (letter: string) => this.alphabet.chanceOf(letter, chances);
    return letters.reduce((best, letter) => (chanceOf(letter) > chanceOf(best) ? letter : best));
  }
}

const equallyLikely = (words: string[]): Candidate[] => words.map((word) => ({ word, weight: 1 }));

/** The pattern of each word that has a blank, with the usual words for its place. */
function openWords(pattern: string): [word: string, usual: string[]][] {
  if (!isPhrase(pattern)) return [[pattern, []]];
  return [...pattern.matchAll(/\p{Lu}*_[\p{Lu}_]*/gu)].map(({ 0: word, index }) => {
    const place = `${pattern.slice(0, index)}@${pattern.slice(index + word.length)}`;
    return [word, USUAL.find(([shape]) => shape.test(place))?.[1].split(" ") ?? []];
  });
}

/** The usual words and then the others, with their weights in a place that has usual words. */
function favouring(usual: string[], known: Candidate[]): Candidate[] {
  if (!usual.length) return known;
  const others = known.filter(({ word }) => !usual.includes(word));
  const scale = OTHERS_WEIGHT / weightOf(others);
  return [
    ...usual.map((word, index) => ({ word, weight: 1 / (index + 1) })),
    ...others.map(({ word, weight }) => ({ word, weight: weight * scale })),
  ];
}
