import { expect, test } from "vitest";
import { newGame } from "../../engine/wordle/game";
import { keyMarks, resultText } from "./captions";

const GAME = {
  ...newGame({ secret: "TASTE", shared: false, day: "2027-01-01" }, true, 0),
  guesses: ["THESE", "TASTE"],
};

test("a key shows its letter's best colour", () => {
  const marks = keyMarks([{ guess: "THESE", reply: "GBBYG" }]);
  expect([..."ESHA"].map((key) => marks[key]?.tone)).toEqual(["right", "near", "out", undefined]);
});

test("the result is squares in the player's colours", () => {
  const heading = "Anadrome Wordle 2027-01-01 2/6*\n\n";
  expect(resultText(GAME, false)).toBe(`${heading}🟩⬛⬛🟨🟩\n🟩🟩🟩🟩🟩`);
  expect(resultText(GAME, true)).toBe(`${heading}🟧⬛⬛🟦🟧\n🟧🟧🟧🟧🟧`);
});
