import { expect, test } from "vitest";
import { type Duel, isTheirTurn, marked, newDuel, playerWon } from "./duel";

const DUEL: Duel = {
  ...newDuel("TASTE", "keen", null, 1798761600000),
  guesses: ["GLASS"],
  pad: { G: "out", S: "in" },
};

test("the computer moves after the player, until either word is found", () => {
  expect(isTheirTurn(DUEL)).toBe(true);
  expect(isTheirTurn({ ...DUEL, theirs: [{ guess: "GLASS", reply: 2 }] })).toBe(false);
  expect(isTheirTurn({ ...DUEL, secret: "GLASS" })).toBe(false);
  expect(isTheirTurn({ ...DUEL, computer: "stumped" })).toBe(false);
});

test("finding the word after the computer has is no win", () => {
  expect(playerWon({ ...DUEL, secret: "GLASS" })).toBe(true);
  expect(playerWon({ ...DUEL, secret: "GLASS", computer: "found" })).toBe(false);
});

test("a tap crosses a letter out, then rings it, then clears it", () => {
  expect([..."AGS"].reduce(marked, DUEL.pad)).toEqual({ A: "out", G: "in" });
});
