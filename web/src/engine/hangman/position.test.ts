import { expect, test } from "vitest";
import { answered, newMyWord, undone } from "./myWord";
import { pressed } from "./position";

test("a key is a hit in the picked places, or else a miss, and takes back a known letter", () => {
  const position = { pattern: "_A_", missed: "E" };
  expect(pressed(position, "E", [2])).toEqual({ pattern: "_AE", missed: "" });
  expect(pressed(position, "S", [])).toEqual({ pattern: "_A_", missed: "ES" });
  expect(pressed(position, "E", [])).toEqual({ pattern: "_A_", missed: "" });
  expect(pressed(position, "A", [])).toEqual({ pattern: "___", missed: "E" });
});

test("an answer to the computer can be taken back", () => {
  const game = answered(newMyWord("___", 6, 0), "A", [1]);
  expect(game.notes).toEqual({ pattern: "_A_", missed: "" });
  expect(undone(answered(game, "E", []))).toEqual(game);
});
