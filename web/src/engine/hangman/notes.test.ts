import { expect, test } from "vitest";
import { answered, newMyWord, undone } from "./myWord";
import { pressed } from "./notes";

test("a key is a hit in the picked places, or else a miss, and takes back a known letter", () => {
  const notes = { pattern: "_A_", missed: "E" };
  expect(pressed(notes, "E", [2])).toEqual({ pattern: "_AE", missed: "" });
  expect(pressed(notes, "S", [])).toEqual({ pattern: "_A_", missed: "ES" });
  expect(pressed(notes, "E", [])).toEqual({ pattern: "_A_", missed: "" });
  expect(pressed(notes, "A", [])).toEqual({ pattern: "___", missed: "E" });
});

test("an answer to the computer can be taken back", () => {
  const game = answered(newMyWord("___", 6, 0), "A", [1]);
  expect(game.notes).toEqual({ pattern: "_A_", missed: "" });
  expect(undone(answered(game, "E", []))).toEqual(game);
});
