import { expect, test } from "vitest";
import { isFrom, today } from "./game";

test("a stored game is resumed only for the puzzle that it belongs to", () => {
  const game = { id: "a", puzzle: "1234567890a", hard: false, turns: [], won: false, secret: null };
  expect(isFrom({ kind: "shared", puzzle: game.puzzle }, game)).toBe(true);
  expect(isFrom({ kind: "shared", puzzle: "other" }, game)).toBe(false);
  expect(isFrom({ kind: "daily" }, { ...game, day: today() })).toBe(true);
  expect(isFrom({ kind: "daily" }, { ...game, day: "2000-01-01" })).toBe(false);
});

test("the day turns at the player's own midnight", () => {
  expect(today(new Date(2027, 0, 1, 0, 1))).toBe("2027-01-01");
  expect(today(new Date(2027, 0, 1, 23, 59))).toBe("2027-01-01");
});
