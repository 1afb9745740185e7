import { expect, test } from "vitest";
import { type Frame, follow, isMyTurn, LOCK_MS, type Match, type Seat } from "./match";

const update = (word: string, letters: string, lives: number, player: Seat): Frame => ({
  message: "update",
  word,
  letters: [...letters],
  lives,
  player,
  full: true,
  guess_word_locked: false,
});

const after = (...frames: Frame[]): Match =>
  frames.reduce<Match>((match, frame) => follow(match, frame, 100), {
    state: "connecting",
    seat: "b",
  });

const OPENING = [
  update("_____", "", 2, "a"),
  update("__LL_", "L", 2, "b"),
  update("__LL_", "LX", 1, "a"),
];

test("a round follows the letters, the misses and the turn", () => {
  const match = after(...OPENING);
  expect(match.round).toMatchObject({
    guesses: "LX",
    misses: 1,
    last: { by: "b", guess: "X", right: false },
  });
  expect(isMyTurn(match)).toBe(false);
});

test("the word's letters after a loss or a right word are not taken for guesses", () => {
  const lost = after(...OPENING, update("HELLO", "HELLO", 0, "b"));
  expect(lost.round).toMatchObject({ guesses: "LX", misses: 2 });
  const won = after(...OPENING, update("HELLO", "HELLO", 1, "b"));
  expect(won.round).toMatchObject({ guesses: "LX", last: { kind: "word", right: true } });
});

test("a turn that passes with no new letter was a wrong word, and starts the lock", () => {
  const match = after(...OPENING, update("__LL_", "LX", 1, "b"));
  expect(match.round).toMatchObject({
    unlocks: 100 + LOCK_MS,
    last: { kind: "word", right: false },
  });
  expect(follow(match, update("__LL_", "LX", 1, "b"), 200).round).toBe(match.round);
});

test("a game that is carried on keeps its letters and its misses", () => {
  const { round } = after(update("__LL_", "LX", 1, "a"));
  expect(round).toMatchObject({ guesses: "LX", lives: 1, misses: 1 });
});

test("a rematch starts afresh, and a second request for it does no harm", () => {
  const error: Frame = { message: "error", reason: "The game is not over yet." };
  const match = after(
    ...OPENING,
    update("HELLO", "HELLO", 0, "b"),
    update("___", "", 2, "a"),
    error,
  );
  expect(match).toMatchObject({
    state: "playing",
    round: { pattern: "___", guesses: "", misses: 0 },
  });
});
