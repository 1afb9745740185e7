/** The words that were one step from a word that the player found, and how often they took it. */

import type { SeenGame } from "./knowledge";
import { FOLLOWS, HABITS, type Habit } from "./question";

/** How a word follows from one of those found. It counts as the first habit that fits. */
export function stepTo(word: string, found: string[]): { kind: Habit; cue: string } | undefined {
  for (const kind of HABITS) {
    const cue = found.find((each) => FOLLOWS[kind](each, word));
    if (cue) return { kind, cue };
  }
  return undefined;
}

type HabitTally = ReturnType<typeof habitsIn>[number];

/** With fewer chances than this, a habit is not called the weakest. */
const ENOUGH_CHANCES = 20;

export function habitsIn(games: SeenGame[]) {
  const steps = games.flatMap(({ found, missed }) => [
    ...found.map((word, at) => ({ ...stepTo(word, found.slice(0, at)), isTaken: true })),
    ...missed.map((word) => ({ ...stepTo(word, found), isTaken: false })),
  ]);
  return HABITS.map((kind) => {
    const chances = steps.filter((step) => step.kind === kind);
    return { kind, chances: chances.length, taken: chances.filter((step) => step.isTaken).length };
  });
}

export const weakest = (habits: HabitTally[]): HabitTally | undefined =>
  habits
    .filter(({ chances, taken }) => chances >= ENOUGH_CHANCES && taken < chances)
    .sort((one, other) => one.taken / one.chances - other.taken / other.chances)[0];
