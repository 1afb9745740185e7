/** A board with no timer is a puzzle: its everyday words are required, and the rest are a bonus. */

import { grouped } from "../lists";
import { isOffensive } from "../offensive";
import type { WordGraph } from "../words/graph";
import { ENGLISH } from "../words/language";
import { type Board, roll } from "./board";
import { type GameId, seedOf } from "./id";
import { allTiles, placeOf, spell, tilesOf } from "./paths";
import type { BoggleGame } from "./record";
import { solve } from "./solve";

/** The tiles that are on no path of these words. */
export function idleTiles(board: Board, words: string[]): number[] {
  const needed = new Set(words.flatMap((word) => [...tilesOf(board, word)]));
  return allTiles(board).filter((tile) => !needed.has(tile));
}

/** Whether a row or a column reads as an offensive word in English. */
export function readsOffensive(board: Board): boolean {
  const lines = (axis: 0 | 1) =>
    grouped(allTiles(board), (tile) => placeOf(board, tile)[axis]).values();
  return [...lines(0), ...lines(1)].some((line) => isOffensive(spell(board, line)));
}

// Players compare their daily results, so no release may change these.
const [FEWEST_WORDS, MOST_WORDS, LONG_WORD] = [25, 60, 7];
const BOARDS_TRIED = 3000;

/**
 * The puzzle for a day like "2030-01-31". Its seed is the date and four more digits: the first that
 * give 25 to 60 everyday words, one of 7 letters or more, and no idle tile. A small lexicon may have
 * no such board, and then gets the one that comes nearest. An English one never reads offensively.
 */
export function puzzleId(
  day: string,
  lexicon: string,
  graph: WordGraph,
  isEveryday: (word: string) => boolean,
): GameId {
  const rules = { dice: "new", min: 4, lexicon, language: graph.language } as const;
  const first = 10_000 * seedOf(day);
  let best = { seed: first, faults: Infinity };
  for (let seed = first; seed < first + BOARDS_TRIED && best.faults > 0; seed++) {
    const board = roll(rules.dice, seed, rules.language);
    if (rules.language === ENGLISH && readsOffensive(board)) continue;
    const words = solve(board, graph, rules.min).filter(isEveryday);
    let faults = Math.max(0, FEWEST_WORDS - words.length, words.length - MOST_WORDS);
    if (!words.some((word) => word.length >= LONG_WORD)) faults++;
    // Tracing every word is the slow part, so it is left until it can matter.
    if (faults < best.faults) faults += idleTiles(board, words).length;
    if (faults < best.faults) best = { seed, faults };
  }
  return { ...rules, seed: best.seed };
}

/** Help stays on a word until it is found, then moves to the shortest left. `taken` is its steps. */
export function helpIn({ help = {} }: BoggleGame, left: string[]) {
  const word = left.find((each) => help[each]) ?? left.toSorted((a, b) => a.length - b.length)[0];
  return { word: word ?? "", taken: help[word ?? ""] ?? 0 };
}
