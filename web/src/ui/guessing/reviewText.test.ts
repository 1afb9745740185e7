import { expect, test } from "vitest";
import type { TurnReview } from "../../engine/guessing/reviews";
import { habitIn, remarkOn } from "./reviewText";

test("a winning turn does not begin with a word to try instead", () => {
  const [played, better] = [{ word: "APPLE" }, { word: "LIMBO" }];
  const turn = { before: 12, left: [], skill: 60, luck: 99, played, better };
  expect(remarkOn(turn as unknown as TurnReview)).toBe(
    "It was the one, out of 12 words. LIMBO would do better on average.",
  );
});

test.each([
  [9, "ADIEU", [80, 100], undefined],
  [10, "ADIEU", [80, 90], "Your usual opener, ADIEU, costs you about 0.20 guesses a game."],
  [10, "", [80, 90], "You lose the most skill on your first guess, where you average 80."],
  [10, "SLATE", [99, 90, 70], "You lose the most skill on your third guess, where you average 70."],
  [10, "SLATE", [99, 96], "No turn costs you much. Keep playing as you do."],
])("%i games that open with %j and score %j", (length, opener, turns, habit) => {
  const games = Array.from({ length }, (_, at) => ({ opener: opener || `${at}`, turns }));
  expect(habitIn(games)).toBe(habit);
});
