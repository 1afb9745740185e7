import { expect, test } from "vitest";
import { type Duel, isTheirTurn, marked, playerWon, revive } from "./duel";

/** As version 1 of the database stores it. */
const STORED: Duel = {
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

test("a stored duel is resumed, and anything else is not", () => {
  expect(revive(STORED)).toEqual(STORED);
  const damages = [
    { strength: "toString" },
    { own: 1 },
    { won: 1 },
    { computer: "" },
    { pad: { G: {} } },
  ];
  for (const junk of [undefined, [], ...damages.map((damage) => ({ ...STORED, ...damage }))]) {
    expect(revive(junk)).toBeNull();
  }
});

test("the computer moves after the player, until either word is found", () => {
  expect(isTheirTurn(STORED)).toBe(true);
  expect(isTheirTurn({ ...STORED, theirs: STORED.turns })).toBe(false);
  expect(isTheirTurn({ ...STORED, secret: "GLASS" })).toBe(false);
  expect(isTheirTurn({ ...STORED, computer: "stumped" })).toBe(false);
});

test("finding the word after the computer has is no win", () => {
  expect(playerWon({ ...STORED, won: true })).toBe(true);
  expect(playerWon({ ...STORED, won: true, computer: "found" })).toBe(false);
});

test("a tap crosses a letter out, then rings it, then clears it", () => {
  expect([..."AGS"].reduce(marked, STORED.pad)).toEqual({ A: "out", G: "in" });
});
