import type { Result } from "./record";

export interface Tally {
  played: number;
  won: number;
  /** Wins in a row, up to the last game. */
  streak: number;
  bestStreak: number;
  /** How many wins took each number of guesses. */
  wins: Map<number, number>;
}

/** Sums up games that are given oldest first. */
export function tally(games: readonly Pick<Result, "won" | "guesses">[]): Tally {
  const sum: Tally = { played: games.length, won: 0, streak: 0, bestStreak: 0, wins: new Map() };
  for (const { won, guesses } of games) {
    sum.streak = won ? sum.streak + 1 : 0;
    sum.bestStreak = Math.max(sum.bestStreak, sum.streak);
    if (!won) continue;
    sum.won += 1;
    sum.wins.set(guesses, (sum.wins.get(guesses) ?? 0) + 1);
  }
  return sum;
}
