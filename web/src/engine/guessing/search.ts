/**
 * A short search for good guesses, in three steps that each look harder at fewer words:
 *
 * 1. `shortlist` scores every word by its letters alone.
 * 2. `merit` splits the candidates by each word on the shortlist.
 * 3. `appraise` plays the best few out to the end, choosing later guesses by steps 1 and 2.
 *    Where that loses a game near the limit, it tries other guesses, for the best chance of a win.
 *
 * The work depends only on the position, so every device gives the same advice.
 */

import { sum } from "../lists";
import { alphagram } from "../words/lookup";
import { chanceOf, obeying, type Position, partition, spelt, weightOf } from "./position";
import { colours } from "./rules";
import { GAMES } from "./variants";

/** A guess, and how the game goes after it. */
export interface Appraisal {
  word: string;
  /** The information in its reply, on average. */
  bits: number;
  /** The number of candidates that it leaves, on average and at worst. */
  leaves: number;
  worst: number;
  /** The mean number of guesses still to make, this one included. */
  expected: number;
  /** The chance of finding the secret within the limit. */
  chance: number;
}

/**
 * Above `crowded` candidates, playouts take too long. Then a part with an entropy of H bits is
 * taken to need 1 + scale * H ** power guesses, a curve that was fitted to playouts.
 */
const ESTIMATES = {
  wordle: { crowded: 200, scale: 0.56, power: 0.58 },
  jotto: { crowded: 80, scale: 0.49, power: 1 },
};

/** With no more guesses left and candidates than these, a loss is worth a wider search. */
const ENDGAME = { left: 5, candidates: 60 };

/** The words that step 1 passes on inside a playout. As many candidates are tried too. */
const PLAYOUT_WIDTH = 16;

const clamp = (least: number, value: number, most: number) =>
  Math.round(Math.max(least, Math.min(value, most)));

/** One term of an entropy, in bits. */
const surprise = (chance: number): number => (chance > 0 ? -chance * Math.log2(chance) : 0);

/** The bits that it takes to learn which of some outcomes, with these chances, has happened. */
export const entropy = (chances: number[]): number => sum(chances.map(surprise));

/** The `count` words of the pool whose letters would tell the most, each letter taken alone. */
function shortlist(position: Position, pool: number[], count: number): number[] {
  const { letters, variant } = position.vocabulary;
  const { length } = variant;
  const values = tileValues(position);
  let best: { word: number; score: number }[] = [];
  let least = 0;
  const trim = () => best.sort((one, other) => other.score - one.score).slice(0, count);
  for (const word of pool) {
    let score = 0;
    for (let at = 0; at < length; at++) {
      score += values[length * (letters[length * word + at] as number) + at] as number;
    }
    if (score > least && best.push({ word, score }) === 2 * count) {
      best = trim();
      least = best.at(-1)?.score ?? 0;
    }
  }
  return trim().map(({ word }) => word);
}

/** The chance that the secret has each letter, anywhere and in each place. */
export function letterChances(position: Position) {
  const { vocabulary, candidates, weights } = position;
  const total = weightOf(position, candidates);
  const [{ length, isPlaced }, size] = [vocabulary.variant, vocabulary.alphabetSize];
  const [anywhere, placed] = [new Array(2 * size).fill(0), new Array(size * length).fill(0)];
  for (const secret of candidates) {
    for (let at = 0; at < length; at++) {
      const letter = vocabulary.letters[length * secret + at] as number;
      const chance = (weights[secret] as number) / total;
      anywhere[letter] += chance;
      if (isPlaced) placed[length * (letter % size) + at] += chance;
    }
  }
  return { anywhere, placed };
}

/** At `length * letter + place`: the bits that such a tile tells. Repeats follow the alphabet. */
function tileValues(position: Position): number[] {
  const [{ length }, { anywhere, placed }] = [position.vocabulary.variant, letterChances(position)];
  const values: number[] = [];
  for (let tile = 0; tile < 2 * placed.length; tile++) {
    const green = placed[tile % placed.length];
    const yellow = Math.max(0, anywhere[Math.floor(tile / length)] - green);
    values.push(surprise(green) + surprise(yellow) + surprise(1 - green - yellow));
  }
  return values;
}

// `merit` runs many thousands of times for one hint, so it reuses these.
const partWeights = new Float64Array(3 ** Math.max(...GAMES.wordle.lengths));
let codes = new Uint16Array(0);

/**
 * A quick score for a guess, where higher is better: its bits, plus its chance of winning at once.
 * With two guesses left, it is mostly the chance of winning with one of them.
 */
function merit(position: Position, guess: string, total: number): number {
  const { vocabulary, candidates, weights, left } = position;
  if (codes.length < candidates.length) codes = new Uint16Array(candidates.length);
  vocabulary.replies(guess, candidates, codes);
  const allMatch = vocabulary.codeCount - 1;
  let [bits, now, next] = [0, 0, 0];
  for (let at = 0; at < candidates.length; at++) {
    const code = codes[at] as number;
    const secret = candidates[at] as number;
    const chance = (weights[secret] as number) / total;
    if (code === allMatch && vocabulary.words[secret] === guess) now = chance;
    else {
      if (!partWeights[code]) next += chance; // the likeliest of its part, so it is guessed next
      (partWeights[code] as number) += chance;
    }
  }
  for (let at = 0; at < candidates.length; at++) {
    bits += surprise(partWeights[codes[at] as number] as number);
    partWeights[codes[at] as number] = 0;
  }
  return bits + surprise(now) + now + (left === 2 ? 1000 * (now + next) : 0);
}

/** The words in order of merit. Equals keep their order. */
function byMerit(position: Position, words: string[]): string[] {
  const total = weightOf(position, position.candidates);
  return words
    .map((word) => ({ word, score: Math.round(1e6 * merit(position, word, total)) }))
    .sort((one, other) => other.score - one.score)
    .map(({ word }) => word);
}

/** The guess that a playout makes. In hard mode it is a candidate, since those are always legal. */
function greedyGuess(position: Position, pool: number[]): string {
  const { candidates, left, hard } = position;
  const likeliest = spelt(position, candidates.slice(0, PLAYOUT_WIDTH));
  if (candidates.length <= 2 || left === 1) return likeliest[0] as string;
  const best = byMerit(position, likeliest)[0] as string;
  const isPerfect = partition(position, best).length === candidates.length - 1;
  if (hard || isPerfect) return best;
  const others = spelt(position, shortlist(position, pool, PLAYOUT_WIDTH));
  return byMerit(position, [best, ...others])[0] as string;
}

const isEndgame = ({ left, candidates }: Position) =>
  left >= 2 && left <= ENDGAME.left && candidates.length <= ENDGAME.candidates;

/** The `count` words of most merit, among the candidates and a shortlist of the pool. */
function promising(position: Position, pool: number[], width: number, count: number): string[] {
  const words = new Set([...position.candidates, ...shortlist(position, pool, width)]);
  // With two guesses left, merit is the chance of a win, so only the first can be the best.
  return byMerit(position, spelt(position, [...words])).slice(0, position.left === 2 ? 1 : count);
}

/** The position after a guess that leaves these candidates. */
function after(position: Position, guess: string, candidates: number[]): Position {
  const { vocabulary, hard, legal } = position;
  const next = { ...position, candidates, left: position.left - 1 };
  // Only a part that may be lost needs its legal words, and they are slow to find.
  if (!hard || next.left < 2 || candidates.length <= next.left) return next;
  const reply = colours(guess, vocabulary.words[candidates[0] as number] as string);
  return { ...next, legal: obeying(vocabulary, legal, [{ guess, reply }]) };
}

/** Plays a guess and then every candidate to its end. `guesses` and `lost` are sums of weight. */
function playOut(position: Position, guess: string, pool: number[]) {
  const weight = weightOf(position, position.candidates);
  let [guesses, lost] = [weight, 0];
  for (const candidates of partition(position, guess)) {
    const next = after(position, guess, candidates);
    let rest = playOut(next, greedyGuess(next, pool), pool);
    const allowed = next.hard ? next.legal : pool;
    for (const word of rest.lost && isEndgame(next) ? promising(next, allowed, 150, 3) : []) {
      const other = rest.lost ? playOut(next, word, pool) : rest;
      if (other.lost < rest.lost) rest = other;
    }
    guesses += rest.guesses;
    lost += rest.lost;
  }
  return { guesses, lost: position.left > 0 ? lost : weight };
}

/** More words to play out, when none of the contenders is sure to win. */
export const safest = (position: Position): string[] =>
  isEndgame(position) ? promising(position, position.legal, 1500, position.hard ? 60 : 12) : [];

/** Stands in for `playOut` in a crowded position. It foresees losses only two guesses ahead. */
function estimate(position: Position, parts: number[][]) {
  const { scale, power } = ESTIMATES[position.vocabulary.variant.game];
  let [guesses, lost] = [weightOf(position, position.candidates), 0];
  for (const part of parts) {
    const weight = weightOf(position, part);
    const bits = entropy(part.map((secret) => (position.weights[secret] as number) / weight));
    guesses += weight * (1 + scale * bits ** power);
    if (position.left <= 2) lost += weightOf(position, part.slice(position.left === 2 ? 1 : 0));
  }
  return { guesses, lost };
}

/** A playout draws its guesses from this many of the commonest words. */
const POOL_SIZE = 4000;

/** How the game goes after a guess, which need not be a word. The position must have a candidate. */
export function appraise(position: Position, word: string): Appraisal {
  const { vocabulary, candidates } = position;
  const parts = partition(position, word);
  const total = weightOf(position, candidates);
  const chances = parts.map((part) => weightOf(position, part) / total);
  const { guesses, lost } =
    candidates.length > ESTIMATES[vocabulary.variant.game].crowded
      ? estimate(position, parts)
      : playOut(position, word, vocabulary.indexes.slice(0, POOL_SIZE));
  return {
    word,
    bits: entropy([chanceOf(position, word), ...chances]),
    leaves: sum(parts.map((part, at) => part.length * (chances[at] as number))),
    worst: Math.max(0, ...parts.map((part) => part.length)),
    expected: guesses / total,
    chance: 1 - lost / total,
  };
}

/** Sorts by the chance of a win, then by the guesses expected. Rounding errors are ties. */
export const bestFirst = (one: Appraisal, other: Appraisal): number =>
  Math.round(1e9 * (other.chance - one.chance)) ||
  Math.round(1e9 * (one.expected - other.expected));

/**
 * The legal words that are worth playing out: the best few candidates, then the best few
 * everyday words, then the best of the rest.
 */
export function contenders(position: Position, legal: number[]): string[] {
  const { vocabulary, candidates, left } = position;
  const likeliest = spelt(position, candidates.slice(0, 50));
  if (candidates.length <= 2 || left === 1) return likeliest.slice(0, 5);
  const width = clamp(60, 150_000 / candidates.length, 1500);
  const everyday = legal.filter((word) =>
    vocabulary.everyday.has(vocabulary.words[word] as string),
  );
  const commonestFirst = (pool: number[], count: number) =>
    spelt(
      position,
      shortlist(position, pool, count).sort((one, other) => one - other),
    );
  const lists: [words: string[], count: number][] = [
    [likeliest, clamp(1, 200 / candidates.length, 5)],
    [commonestFirst(everyday, width / 2), clamp(2, 200 / candidates.length, 6)],
    [commonestFirst(legal, width), clamp(3, 600 / candidates.length, 10)],
  ];
  // Words that make the same parts are equally good, so only the first, and most familiar, is
  // kept. Each candidate may win, so it is kept too, unless it is an anagram in Jotto.
  const keyOf = (word: string) => {
    if (!likeliest.includes(word)) return partition(position, word).join(" ");
    return vocabulary.variant.isPlaced ? word : alphagram(word);
  };
  const chosen = new Map<string, string>();
  for (const [words, count] of lists) {
    const wanted = chosen.size + count;
    for (const word of byMerit(position, words)) {
      if (chosen.size < wanted && !chosen.has(keyOf(word))) chosen.set(keyOf(word), word);
    }
  }
  return [...chosen.values()];
}
