import { expect, test } from "vitest";
import type { BoggleGame } from "./boggle/record";
import { gameWith } from "./boggle/testing";
import { addDays, dailiesOf, daysKept, runUpTo, startOf } from "./daily";
import type { StoredCard } from "./training/log";
import { newGame, today, type WordleGame } from "./wordle/game";
import { ENGLISH, languageOf } from "./words/language";

const DAY = "2030-03-10";
const [NEW_YORK, TOKYO] = [300, -540];

const wordle = (time: string, changes: Partial<WordleGame> = {}): WordleGame => ({
  ...newGame({ secret: "TASTE", shared: false, day: DAY }, false, Date.parse(time)),
  guesses: ["TASTE"],
  ...changes,
});

function board(times: string[], changes: Partial<BoggleGame> = {}) {
  const word = { word: "WOOL", points: 1, overtime: false };
  const entries = times.map((time) => ({ ...word, at: Date.parse(time) }));
  return gameWith("WOOL", "", { id: "N3E2030031000", start: startOf(DAY), entries, ...changes });
}

function card(time: string, line = {}): StoredCard {
  const at = Date.parse(time);
  const log = [{ at, order: at, rating: 1 as const, repeat: false, ...line }];
  return { lexicon: "es", letters: "AET", start: null, log, changed: at };
}

test("days follow each other through two years, and each begins at midnight", () => {
  for (let days = 0; days < 731; days++) {
    const day = addDays("2031-01-01", days);
    expect(day).toBe(today(new Date(2031, 0, 1 + days, 12)));
    expect(today(new Date(startOf(day)))).toBe(day);
    expect(today(new Date(startOf(day) - 1))).toBe(addDays(day, -1));
  }
});

test.each([
  ["2030-03-09T23:59:59", []],
  ["2030-03-10T00:00:00", [DAY]],
  ["2030-03-10T23:59:59", [DAY]],
  ["2030-03-11T00:00:00", []],
])("a move at %s keeps %j", (time, kept) => {
  expect(daysKept([wordle(time)], [])).toEqual(kept);
  expect(daysKept([board([time])], [])).toEqual(kept);
  expect(daysKept([], [card(time)])).toEqual([time.slice(0, 10)]);
});

test("a game that runs past midnight keeps its own day, and not the next", () => {
  const [before, after] = [`${DAY}T23:59`, "2030-03-11T00:01"];
  const games = [board([before, after]), wordle(before, { changed: Date.parse(after) })];
  expect(daysKept(games, [])).toEqual([DAY, DAY]);
});

test("a game is dated where it was played", () => {
  const [early, late] = ["2030-03-09T15:30Z", "2030-03-11T03:30Z"];
  expect(daysKept([wordle(early, { zone: TOKYO })], [])).toEqual([DAY]);
  expect(daysKept([board([late], { zone: NEW_YORK })], [])).toEqual([DAY]);
  expect(daysKept([wordle(early, { zone: NEW_YORK }), wordle(late, { zone: TOKYO })], [])).toEqual(
    [],
  );
});

test("nothing is kept by a look, a random word, a deleted game or an undone rating", () => {
  const noon = `${DAY}T12:00`;
  const games = [board([]), wordle(noon, { day: undefined }), wordle(noon, { deletions: 1 })];
  expect(daysKept(games, [card(noon, { undone: true })])).toEqual([]);
});

test("a run ends at the first gap", () => {
  const kept = new Set(["2030-02-26", "2030-02-28", "2030-03-01"]);
  expect(["2030-03-01", "2030-03-02"].map((day) => runUpTo(day, kept))).toEqual([2, 0]);
});

test("the puzzle and the Wordle follow the lexicon, and the first finished attempt stands", () => {
  const noon = `${DAY}T12:00`;
  const [begun, won, spanish] = [
    wordle(noon, { guesses: ["THESE"] }),
    wordle(noon),
    wordle(noon, { language: "es", guesses: [] }),
  ];
  const [timed, puzzle] = [board([]), board([], { id: "N4E203003100000", day: DAY })];
  const games = [wordle(noon, { deletions: 1 }), puzzle, timed, spanish, begun, won, wordle(noon)];
  const english = { name: "enable", language: ENGLISH };
  expect(dailiesOf(DAY, games, english)).toEqual({ board: timed, puzzle, wordle: won });
  expect(dailiesOf(DAY, games, { name: "es", language: languageOf("es") })).toEqual({
    board: timed,
    wordle: spanish,
  });
  expect(dailiesOf("2030-03-11", games, english)).toEqual({});
});
