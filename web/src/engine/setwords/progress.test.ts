import { expect, test } from "vitest";
import { newSolo } from "../hangman/solo";
import { gamesIn, nextPlace } from "./progress";

const played = (code: string, place: number, gaveUp: boolean, deletions = 0) => ({
  ...newSolo("CAT", { lives: 6, evil: false }, 1, true),
  list: { code, place },
  gaveUp,
  deletions,
});

test.each([
  [[], 0],
  [[played("a", 0, false)], 0],
  [[played("a", 0, true), played("b", 4, true)], 1],
  [[played("a", 1, false), played("a", 0, true)], 1],
  [[played("a", 0, true), played("a", 1, true, 1)], 1],
])("a list goes on from its furthest game (%#)", (games, place) =>
  expect(nextPlace(gamesIn("a", games))).toBe(place),
);
