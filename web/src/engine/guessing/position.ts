/** A game and its turns so far, with the secrets that still fit them. */

import { hardModeDemands, unmet } from "./rules";
import type { Turn } from "./turns";
import { type Rules, variantOf } from "./variants";
import type { Vocabulary } from "./vocabulary";

export interface Position {
  vocabulary: Vocabulary;
  hard: boolean;
  /** The indexes of the secrets that fit, likeliest first. There may be none. */
  candidates: number[];
  /** The weight of every word in the vocabulary. */
  weights: number[];
  /** The indexes of the words that may be guessed, commonest first. */
  legal: number[];
  /** How many more guesses are allowed. */
  left: number;
}

/** The indexes of all allowed words that fit the turns, commonest first. */
export function fitting(vocabulary: Vocabulary, turns: Turn[]): number[] {
  let secrets = vocabulary.indexes;
  for (const { guess, reply } of turns) {
    const [codes, code] = [vocabulary.replies(guess, secrets), vocabulary.codeOf(reply)];
    // In Jotto a guess can earn five jots and not win, and then it is not the secret.
    secrets = secrets.filter((each, at) => codes[at] === code && vocabulary.words[each] !== guess);
  }
  return secrets;
}

/** The position among the likely secrets. If none fits, every allowed word is equally likely. */
export function positionAfter(vocabulary: Vocabulary, rules: Rules, turns: Turn[]) {
  const { hard, limit } = variantOf(rules);
  const allowed = fitting(vocabulary, turns);
  const likely = vocabulary.lists.weights;
  const widened = !allowed.some((word) => likely[word]);
  const weights = widened ? likely.map(() => 1) : likely;
  const candidates = allowed
    .filter((word) => weights[word])
    .sort((one, other) => (weights[other] as number) - (weights[one] as number));
  const left = limit - turns.length;
  const legal = hard ? obeying(vocabulary, vocabulary.indexes, turns) : vocabulary.indexes;
  return { vocabulary, hard, candidates, weights, legal, left, allowed, widened };
}

/** Those of the words that hard mode allows after the turns. */
export function obeying(vocabulary: Vocabulary, words: number[], turns: Turn[]): number[] {
  const demands = hardModeDemands(turns);
  return words.filter((word) => !unmet(demands, vocabulary.words[word] as string));
}

export const weightOf = ({ weights }: Position, secrets: number[]): number =>
  secrets.reduce((sum, secret) => sum + (weights[secret] as number), 0);

export const spelt = ({ vocabulary }: Position, secrets: number[]): string[] =>
  secrets.map((secret) => vocabulary.words[secret] as string);

/** The chance that a word is the secret. */
export function chanceOf(position: Position, word: string): number {
  const { vocabulary, candidates } = position;
  const same = candidates.filter((secret) => vocabulary.words[secret] === word);
  return weightOf(position, same) / weightOf(position, candidates);
}

/** The candidates split by their replies to a guess. The guess itself wins, so it is in no part. */
export function partition({ vocabulary, candidates }: Position, guess: string): number[][] {
  const codes = vocabulary.replies(guess, candidates);
  const parts = new Map<number, number[]>();
  candidates.forEach((secret, at) => {
    if (vocabulary.words[secret] === guess) return;
    const code = codes[at] as number;
    if (!parts.get(code)?.push(secret)) parts.set(code, [secret]);
  });
  return [...parts.values()];
}
