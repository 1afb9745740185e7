import { expect, test } from "vitest";
import { fresh, revive, undone } from "./challenge";

const VERSION_1 = {
  version: 1,
  start: 1700000000000,
  lives: 6,
  notes: { pattern: "_A_", missed: "E" },
  earlier: [
    { pattern: "___", missed: "" },
    { pattern: "_A_", missed: "" },
  ],
};

test("a version 1 game opens, and can be taken back", () => {
  expect(revive(VERSION_1)).toEqual(VERSION_1);
  expect(undone(revive(VERSION_1)).notes).toEqual({ pattern: "_A_", missed: "" });
});

const DAMAGES = [{ notes: { pattern: 3 } }, { lives: -1 }, { start: {} }, { told: "\ud800" }];

test.each([null, "text", ...DAMAGES.map((damage) => ({ ...VERSION_1, ...damage }))])(
  "a damaged game gives way to a new one: %j",
  (stored) => expect(revive(stored)).toEqual(fresh(7, 6)),
);
