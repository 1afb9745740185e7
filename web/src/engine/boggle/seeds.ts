/** Chooses the seeds of new games: one whose board is worth playing, or the day's. */

import type { WordGraph } from "../words/graph";
import { ENGLISH } from "../words/language";
import { roll } from "./board";
import { type Dice, type GameId, type Rules, SEEDS, usualMinimum } from "./id";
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
 * The board for a date where the player is. Its seed is the date and two more digits: the first
 * that give a rich board, such as 2030013102 for 31 January 2030.
 */
export function dailyId(date: Date, enable: WordGraph): GameId {
  const { dice, min } = DAILY_RULES;
  let seed = 100 * (10_000 * date.getFullYear() + 100 * (date.getMonth() + 1) + date.getDate());
  while (solve(roll(dice, seed, ENGLISH), enable, min).length < DAILY_WORDS) seed++;
  return { ...DAILY_RULES, seed };
}
