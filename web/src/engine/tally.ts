import type { Result } from "./record";

/** Sums up games, given oldest first. `wins` has how many wins took each number of guesses. */
export function tally(games: readonly Pick<Result, "won" | "guesses">[]) {
  const wins = new Map<number, number>();
  const sum = { played: games.length, won: 0, streak: 0, bestStreak: 0, wins };
  for (const { won, guesses } of games) {
    sum.streak = won ? sum.streak + 1 : 0;
    sum.bestStreak = Math.max(sum.bestStreak, sum.streak);
    if (!won) continue;
    sum.won += 1;
    wins.set(guesses, (wins.get(guesses) ?? 0) + 1);
  }
  return sum;
}
