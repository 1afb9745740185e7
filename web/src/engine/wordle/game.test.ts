import * as v from "valibot";
import { expect, test } from "vitest";
import { counted } from "../record";
import { isPlayableDay, newGame, today, WORDLE } from "./game";

test("a link can open only a real day that has come", () => {
  const days = ["2025-10-09", today(), "2999-01-01", "2025-02-30", "0001-01-01", "soon"];
  expect(days.filter(isPlayableDay)).toEqual(["2025-10-09", today()]);
});

test("the day turns at the player's own midnight", () => {
  expect(today(new Date(2027, 0, 1, 0, 1))).toBe("2027-01-01");
  expect(today(new Date(2027, 0, 1, 23, 59))).toBe("2027-01-01");
});

const DAILY = {
  ...newGame({ secret: "PASTA", shared: false, day: "2027-01-01" }, false, 0),
  guesses: ["PASTA"],
};

test("each language's daily word counts, once", () => {
  const spanish = { ...DAILY, language: "es" };
  expect(counted([DAILY, spanish, spanish], WORDLE.outcome)).toEqual([DAILY, spanish]);
});

test.each([
  [{ language: "es", guesses: ["SEÑOR"] }, true],
  [{ guesses: ["SEÑOR"] }, false],
  [{ guesses: ["GARDEN"] }, false],
  [{ guesses: Array(7).fill("CRANE") }, false],
  [{ guesses: Array(7).fill("CRANE"), evil: true }, true],
])("a stored game with %j is sound: %s", (changes, isSound) => {
  expect(v.is(WORDLE.schema, { ...DAILY, ...changes })).toBe(isSound);
});

test("help that was taken on a device stays, though another device's copy stands", () => {
  const helped = { ...DAILY, guesses: [], help: { 0: 2 } };
  expect(WORDLE.merge(helped, DAILY)).toEqual({ ...DAILY, help: { 0: 2 } });
});
