/** Reads a day's games and the streak, going back no further than they need. */

import { addDays, daysKept, runUpTo, startOf } from "../engine/daily";
import { today } from "../engine/wordle/game";
import { changes, read } from "./database";
import { gamesBegun } from "./games";

/** A link from another time zone can open a daily game this many days early. */
const EARLY_DAYS = 3;

/** Longer reads would make a slow phone stutter. */
const MOST_DAYS = 32;

const earliestStart = (day: string): number => startOf(addDays(day, -EARLY_DAYS));

/** The games that may be a day's dailies, oldest first. */
export const gamesFor = (day: string) =>
  gamesBegun(earliestStart(day), startOf(addDays(today(), EARLY_DAYS)));

/** The days that keep the streak, from `first` up to `known`, a later day that was read already. */
async function keptSince(first: string, known?: string): Promise<string[]> {
  const changed = IDBKeyRange.bound(startOf(first), known ? startOf(known) : Infinity);
  const [games, cards] = await Promise.all([
    known ? gamesBegun(earliestStart(first), earliestStart(known)) : gamesFor(first),
    read((database) => database.getAllFromIndex("cards", "changed", changed), []),
  ]);
  return daysKept(games, cards);
}

/** The streak up to yesterday. It reads ever longer spans of days, until it meets a gap. */
async function runBefore(day: string): Promise<number> {
  const kept = new Set<string>();
  let known: string | undefined;
  for (let days = 1; ; days += Math.min(days, MOST_DAYS)) {
    const first = addDays(day, -days);
    for (const each of await keptSince(first, known)) kept.add(each);
    const run = runUpTo(addDays(day, -1), kept);
    if (run < days) return run;
    known = first;
  }
}

/** Play cannot change an earlier day, so this stands until an import, a deletion or midnight. */
let earlier: { key: string; run: Promise<number> } | undefined;

/** The streak lives until midnight, even if today is not kept yet. */
export async function loadStreak(day: string): Promise<{ days: number; isKept: boolean }> {
  const key = [day, changes.games.peek(), changes.cards.peek()].join();
  if (earlier?.key !== key) earlier = { key, run: runBefore(day) };
  const [run, kept] = await Promise.all([earlier.run, keptSince(day)]);
  const isKept = kept.includes(day);
  return { days: run + Number(isKept), isKept };
}
