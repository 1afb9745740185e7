import { expect, test } from "vitest";
import { spareTiles } from "../../engine/guessing/turns";
import { explainGrey } from "./captions";

test.each([
  ["THESE", "GBBYG", [2], "The word has only one E, so the other is grey."],
  ["GEESE", "BYBBB", [2, 4], "The word has only one E, so the others are grey."],
  ["ERROR", "BGGBB", [4], "The word has only two Rs, so the other is grey."],
  ["GEESE", "BBBYB", [], ""],
  ["GEESE", 1, [], ""],
])("%s earning %s has spare tiles %j", (guess, reply, spare, note) => {
  expect(spareTiles({ guess, reply })).toEqual(spare);
  expect(explainGrey({ guess, reply }).replace("\u00a0", " ")).toBe(note);
});
