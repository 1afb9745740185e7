import { expect, test } from "vitest";
import { tally } from "./tally";

const win = (guesses: number) => ({ won: true, guesses });
const loss = { won: false, guesses: 6 };

test("a loss ends a streak, and stays out of the distribution", () => {
  expect(tally([win(3), win(4), win(3), loss, win(6)])).toEqual({
    played: 5,
    won: 4,
    streak: 1,
    bestStreak: 3,
    wins: new Map([
      [3, 2],
      [4, 1],
      [6, 1],
    ]),
  });
});
