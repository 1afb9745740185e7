import { expect, test } from "vitest";
import { keyMarks, resultText, revive, today } from "./game";

/** As version 1 of the database stores it. */
const STORED = {
  id: "daily 2027-01-01",
  puzzle: "1234567890a",
  day: "2027-01-01",
  hard: true,
  turns: [
    { guess: "THESE", reply: "GBBYG" },
    { guess: "TASTE", reply: "GGGGG" },
  ],
  won: true,
  secret: "TASTE",
};

test("a stored game is resumed only for the puzzle that it belongs to", () => {
  expect(revive({ kind: "shared", puzzle: STORED.puzzle }, STORED)).toEqual(STORED);
  expect(revive({ kind: "shared", puzzle: "other" }, STORED)).toBeNull();
  expect(revive({ kind: "daily" }, { ...STORED, day: today() })).not.toBeNull();
  expect(revive({ kind: "daily" }, { ...STORED, day: "2000-01-01" })).toBeNull();
});

const [MISS, HIT] = STORED.turns;
const DAMAGED = [
  { turns: [1] },
  { turns: [] },
  { turns: [...Array(6).fill(MISS), HIT] },
  { turns: Array(6).fill(MISS), won: false, secret: null },
  { won: "yes" },
  { hard: {} },
  { day: { toString: 1 } },
].map((damage) => ({ ...STORED, ...damage }));

test.each([undefined, null, 3, {}, ...DAMAGED])("%j is no game", (stored) => {
  expect(revive({ kind: "random" }, stored)).toBeNull();
});

test("the day turns at the player's own midnight", () => {
  expect(today(new Date(2027, 0, 1, 0, 1))).toBe("2027-01-01");
  expect(today(new Date(2027, 0, 1, 23, 59))).toBe("2027-01-01");
});

test("a key shows its letter's best colour", () => {
  const marks = keyMarks(STORED.turns.slice(0, 1));
  expect([..."ESHA"].map((key) => marks[key]?.tone)).toEqual(["right", "near", "out", undefined]);
});

test("the result is squares in the player's colours", () => {
  const heading = "Anadrome Wordle 2027-01-01 2/6*\n\n";
  expect(resultText(STORED, false)).toBe(`${heading}🟩⬛⬛🟨🟩\n🟩🟩🟩🟩🟩`);
  expect(resultText(STORED, true)).toBe(`${heading}🟧⬛⬛🟦🟧\n🟧🟧🟧🟧🟧`);
});
