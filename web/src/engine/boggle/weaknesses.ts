/**
 * The words, anadrome pairs and anagram groups that cost a player most.
 *
 * A word's loss is its expected points times the share of its chances that were missed. Each
 * game weighs less than the one after it, and every word starts with one chance taken, so a
 * habit counts for more than a slip, and an old slip fades.
 */

import { alphagram, reverse } from "../words/lookup";
import { wordPoints } from "./record";

export const RECENT_GAMES = 500;

/** A game weighs half as much as the one this many games after it. */
const HALF_LIFE = 100;
const ROWS = 100;

interface SolvedGame {
  solution: string[];
  found: Set<string>;
}

export interface Tally {
  word: string;
  /** Its expected points. */
  value: number;
  /** The games in which it was on the board, and those in which it was found. */
  seen: number;
  found: number;
  /** The same two counts, with each game counted by its weight. */
  chances: number;
  finds: number;
}

export interface History {
  /** Newest first, each with the tallies of the words on its board, and of those found. */
  games: { weight: number; seen: Tally[]; found: Tally[] }[];
  tallies: Map<string, Tally>;
  expectedPoints: (word: string) => number;
}

/** Counts one more game, which is older than all those counted so far. */
export function addGame({ games, tallies, expectedPoints }: History, game: SolvedGame): void {
  const weight = 0.5 ** (games.length / HALF_LIFE);
  const seen = game.solution.map((word) => {
    let tally = tallies.get(word);
    if (!tally) {
      tally = { word, value: expectedPoints(word), seen: 0, found: 0, chances: 0, finds: 0 };
      tallies.set(word, tally);
    }
    tally.seen++;
    tally.chances += weight;
    return tally;
  });
  const found = [...game.found].flatMap((word) => tallies.get(word) ?? []);
  for (const tally of found) {
    tally.found++;
    tally.finds += weight;
  }
  games.push({ weight, seen, found });
}

function lossOf({ word, value, seen, chances }: Tally, misses: number): number {
  // A word of another lexicon has no value in this one, so it gets a low estimate.
  const points = value || (wordPoints(word) * seen) / (2 * RECENT_GAMES);
  return (points * misses) / (chances + 1);
}

/** Words that belong together, the one found least often first, and the points they lose a game. */
export interface Weakness {
  words: [Tally, ...Tally[]];
  loss: number;
}

export interface Group extends Weakness {
  /** The games in which any of the words was found. */
  begun: number;
}

/** The items with the highest losses, highest first. An item that loses nothing is left out. */
function worst<Item>(items: Item[], loss: (item: Item) => number): Item[] {
  // There may be 20,000 items, and bare numbers sort much faster than they do.
  const losses = new Float64Array(items.map(loss));
  const least = losses.toSorted().at(-ROWS) || Number.MIN_VALUE;
  return items
    .filter((_, at) => (losses[at] as number) >= least)
    .sort((one, other) => loss(other) - loss(one))
    .slice(0, ROWS);
}

export function missedWords({ tallies }: History): Weakness[] {
  const loss = (tally: Tally) => lossOf(tally, tally.chances - tally.finds);
  return worst([...tallies.values()], loss).map((tally) => ({ words: [tally], loss: loss(tally) }));
}

export const missedAnagrams = (history: History): Group[] => halfFound(history, alphagram);

/** Words that are each other's reverse. */
export const missedPairs = (history: History): Group[] => halfFound(history, pairName);

function pairName(word: string): string {
  const reversed = reverse(word);
  return reversed < word ? reversed : word;
}

/** Groups the words for which `nameOf` is the same. A miss counts only beside a find. */
function halfFound({ games, tallies }: History, nameOf: (word: string) => string): Group[] {
  const groupOf = groupsWithFinds([...tallies.values()], nameOf);
  for (const { weight, seen, found } of games) {
    const begun = new Set(found.map((tally) => groupOf.get(tally)));
    for (const group of begun) if (group) group.begun++;
    for (const tally of seen) {
      const group = groupOf.get(tally);
      if (group && begun.has(group) && !found.includes(tally)) group.loss += lossOf(tally, weight);
    }
  }
  const rows = worst([...new Set(groupOf.values())], ({ loss }) => loss);
  for (const { words } of rows) words.sort((a, b) => a.found / a.seen - b.found / b.seen);
  return rows;
}

function groupsWithFinds(tallies: Tally[], nameOf: (word: string) => string): Map<Tally, Group> {
  // `nameOf` is slow, so a quick hash first drops the words that are anagrams of no found word.
  const hashes = new Set(tallies.filter(({ found }) => found > 0).map(letterHash));
  const byName = new Map<string, Group>();
  const groupOf = new Map<Tally, Group>();
  for (const tally of tallies.filter((each) => hashes.has(letterHash(each)))) {
    const name = nameOf(tally.word);
    const known = byName.get(name);
    known?.words.push(tally);
    const group = known ?? { words: [tally], loss: 0, begun: 0 };
    byName.set(name, group);
    groupOf.set(tally, group);
  }
  return groupOf;
}

/** The same for all anagrams, and seldom for other words. */
function letterHash({ word }: Tally): number {
  let sum = 0;
  for (let at = 0; at < word.length; at++) {
    const square = word.charCodeAt(at) * word.charCodeAt(at);
    sum = (sum + square * square) & 0xfffffff;
  }
  return sum;
}
