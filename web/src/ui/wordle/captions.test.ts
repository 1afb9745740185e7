import { expect, test } from "vitest";
import { keyMarks, resultText } from "./captions";

const GAME = {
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

test("a key shows its letter's best colour", () => {
  const marks = keyMarks(GAME.turns.slice(0, 1));
  expect([..."ESHA"].map((key) => marks[key]?.tone)).toEqual(["right", "near", "out", undefined]);
});

test("the result is squares in the player's colours", () => {
  const heading = "Anadrome Wordle 2027-01-01 2/6*\n\n";
  expect(resultText(GAME, false)).toBe(`${heading}🟩⬛⬛🟨🟩\n🟩🟩🟩🟩🟩`);
  expect(resultText(GAME, true)).toBe(`${heading}🟧⬛⬛🟦🟧\n🟧🟧🟧🟧🟧`);
});
