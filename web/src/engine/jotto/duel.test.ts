import { expect, test } from "vitest";
import { type Duel, isTheirTurn, marked, playerWon } from "./duel";

const DUEL: Duel = {
  started: 1798761600000,
  puzzle: "1234567890a",
  strength: "keen",
  own: null,
  turns: [{ guess: "GLASS", reply: 2 }],
  won: false,
  secret: null,
  theirs: [],
  computer: "hunting",
  pad: { G: "out", S: "in" },
};

test("the computer moves after the player, until either word is found", () => {
  expect(isTheirTurn(DUEL)).toBe(true);
  expect(isTheirTurn({ ...DUEL, theirs: DUEL.turns })).toBe(false);
  expect(isTheirTurn({ ...DUEL, secret: "GLASS" })).toBe(false);
  expect(isTheirTurn({ ...DUEL, computer: "stumped" })).toBe(false);
});

test("finding the word after the computer has is no win", () => {
  expect(playerWon({ ...DUEL, won: true })).toBe(true);
  expect(playerWon({ ...DUEL, won: true, computer: "found" })).toBe(false);
});

test("a tap crosses a letter out, then rings it, then clears it", () => {
  expect([..."AGS"].reduce(marked, DUEL.pad)).toEqual({ A: "out", G: "in" });
});
