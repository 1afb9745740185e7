/**
 * The words, anadrome pairs and anagram groups that cost a player most.
 *
 * A word's loss is its expected points times the share of its chances that were missed. Each
 * game weighs less than the one after it, and every word starts with one chance taken, so a
 * habit counts for more than a slip, and an old slip fades.
 */

import { alphagram } from "../words/lookup";
import { wordPoints } from "./record";

export const RECENT_GAMES = 500;

/** A game weighs half as much as the one this many games after it. */
const HALF_LIFE = 100;
const ROWS = 100;

export interface SolvedGame {
  solution: string[];
  found: Set<string>;
}

export interface Tally {
  word: string;
  /** The games in which it was on the board, and those in which it was found. */
  seen: number;
  found: number;
  /** The summed weights of the games in which it was on the board, and of those that missed it. */
  chances: number;
  misses: number;
}

export interface History {
  /** Newest first. */
  games: SolvedGame[];
  tallies: Map<string, Tally>;
  expectedPoints: (word: string) => number;
}

const weightOf = (age: number): number => 0.5 ** (age / HALF_LIFE);

export function tally(games: SolvedGame[]): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  games.forEach(({ solution, found }, age) => {
    const weight = weightOf(age);
    for (const word of solution) {
      let entry = tallies.get(word);
      if (!entry) {
        entry = { word, seen: 0, found: 0, chances: 0, misses: 0 };
        tallies.set(word, entry);
      }
      entry.seen++;
      entry.chances += weight;
      if (found.has(word)) entry.found++;
      else entry.misses += weight;
    }
  });
  return tallies;
}

function lossOf({ expectedPoints }: History, entry: Tally, misses = entry.misses): number {
  // A word with no value under today's settings gets a low estimate from the history itself.
  const estimate = (wordPoints(entry.word) * entry.seen) / (2 * RECENT_GAMES);
  return ((expectedPoints(entry.word) || estimate) * misses) / (entry.chances + 1);
}

/** Words that belong together, the one found least often first, and the points they lose a game. */
export interface Weakness {
  words: [Tally, ...Tally[]];
  loss: number;
}

const worst = (rows: Weakness[]): Weakness[] =>
  rows
    .filter(({ loss }) => loss > 0)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, ROWS);

export const missedWords = (history: History): Weakness[] =>
  worst(Array.from(history.tallies.values(), (t) => ({ words: [t], loss: lossOf(history, t) })));

export const missedAnagrams = (history: History): Weakness[] => halfFound(history, alphagram);

/** Words that are each other's reverse, with the number of games in which either was found. */
export function missedPairs(history: History): (Weakness & { either: number })[] {
  return halfFound(history, pairName).map((pair) => {
    const games = history.games.filter(({ found }) => pair.words.some((t) => found.has(t.word)));
    return { ...pair, either: games.length };
  });
}

function pairName(word: string): string {
  const reversed = [...word].reverse().join("");
  return reversed < word ? reversed : word;
}

/** The groups of words with one name. Only a miss beside a find in the same group counts. */
function halfFound(history: History, nameOf: (word: string) => string): Weakness[] {
  const groups = new Map<string, Weakness>();
  const members = new Map<string, [Tally, Weakness]>();
  for (const entry of history.tallies.values()) {
    const name = nameOf(entry.word);
    const known = groups.get(name);
    known?.words.push(entry);
    const group = known ?? { words: [entry], loss: 0 };
    groups.set(name, group);
    members.set(entry.word, [entry, group]);
  }
  history.games.forEach(({ solution, found }, age) => {
    const begun = new Set(Array.from(found, (word) => members.get(word)?.[1]));
    for (const word of solution) {
      const [entry, group] = members.get(word) as [Tally, Weakness];
      if (begun.has(group) && !found.has(word)) group.loss += lossOf(history, entry, weightOf(age));
    }
  });
  const rows = worst([...groups.values()]);
  for (const { words } of rows) words.sort((a, b) => a.found / a.seen - b.found / b.seen);
  return rows;
}
