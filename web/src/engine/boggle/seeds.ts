/** Chooses the seeds of new games: one whose board is worth playing, or the day's. */

import type { WordGraph } from "../words/graph";
import { ENGLISH } from "../words/language";
import { roll } from "./board";
import { type Dice, type GameId, type Rules, SEEDS, seedOf, usualMinimum } from "./id";
import { solve } from "./solve";

/** A board is poor if it has fewer words than this, at the usual minimum length for its dice. */
export const ENOUGH_WORDS = 50;

const MOST_SKIPPED = 30;

/** The first seed from this one on whose board is not poor. A small lexicon may have none. */
export function skipPoor(dice: Dice, seed: number, graph: WordGraph): number {
  for (let next = seed; next < Math.min(seed + MOST_SKIPPED, SEEDS); next++) {
    if (solve(roll(dice, next, graph.language), graph, usualMinimum(dice)).length >= ENOUGH_WORDS)
      return next;
  }
  return seed;
}

// Players compare their daily results, so no release may change these rules or this count.
const DAILY_RULES: Rules = { dice: "new", min: 3, lexicon: "enable", language: ENGLISH };
const DAILY_WORDS = 100;

/**
 * The board for a day like "2030-01-31". Its seed is the date and two more digits: the first
 * that give a rich board, such as 2030013102.
 */
export function dailyId(day: string, enable: WordGraph): GameId {
  const { dice, min } = DAILY_RULES;
  let seed = 100 * seedOf(day);
  while (solve(roll(dice, seed, ENGLISH), enable, min).length < DAILY_WORDS) seed++;
  return { ...DAILY_RULES, seed };
}
