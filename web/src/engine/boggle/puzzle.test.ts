import fc from "fast-check";
import { expect, test } from "vitest";
import { counted } from "../record";
import { ENGLISH } from "../words/language";
import { enableGraph, graphOf } from "../words/testing";
import { type Board, parseBoard, roll } from "./board";
import { solutionOf, wordsLeft } from "./game";
import { DAILY_PUZZLE, dayOf, formatId } from "./id";
import { findPath } from "./paths";
import { helpIn, idleTiles, puzzleId, readsOffensive } from "./puzzle";
import { rankIn } from "./rank";
import { BOGGLE, type BoggleGame } from "./record";
import { solve } from "./solve";
import { gameWith } from "./testing";

const WORDS = "FLOAT LOAF ROIL TOOL WOOL";
const PUZZLE = { seconds: 0, required: "FLOAT TOOL WOOL", day: "2030-01-31" };

test("a day's puzzle is the first board that meets the rules", () => {
  const graph = enableGraph();
  const isEveryday = (word: string) => graph.indexOf(word) % 3 === 0;
  /** The plain twin. A tile is in use if some word can be traced with that tile marked in it. */
  function fits(board: Board): boolean {
    const words = solve(board, graph, 4).filter(isEveryday);
    if (words.length < 25 || words.length > 60 || words.every((word) => word.length < 7))
      return false;
    return [...board.tiles].every((letter, tile) => {
      const marked = { ...board, tiles: [...board.tiles].with(tile, "#").join("") };
      const spelt = letter.replace("Q", "QU");
      const markings = (word: string) =>
        [...word.matchAll(new RegExp(spelt, "g"))].map(
          ({ index }) => `${word.slice(0, index)}#${word.slice(index + spelt.length)}`,
        );
      return words.flatMap(markings).some((word) => findPath(marked, word));
    });
  }
  for (const day of ["2030-01-31", "2030-02-01", "2031-12-25"]) {
    const id = puzzleId(day, "enable", graph, isEveryday);
    let seed = 10_000 * Number(day.replaceAll("-", ""));
    while (!fits(roll("new", seed, ENGLISH))) seed++;
    expect([id.seed, dayOf(formatId(id), DAILY_PUZZLE), dayOf(formatId(id))]).toEqual([
      seed,
      day,
      undefined,
    ]);
  }
}, 60_000);

test("a small lexicon gets the nearest board", () => {
  const graph = graphOf(["TEAS", "SEAT", "EAST"]);
  const { seed } = puzzleId("2030-01-31", "club", graph, () => true);
  expect(solve(roll("new", seed, ENGLISH), graph, 4).length).toBeGreaterThan(1);
});

test("no row or column of an English puzzle is an offensive word", () => {
  const reads = (text: string) => readsOffensive(parseBoard(text, ENGLISH));
  expect(["ABCD/TITS", "AT/BI/CT/DS", "ABCD/STIT"].map(reads)).toEqual([true, true, false]);
  // This lexicon suits that day's 37th board best, but its bottom row rules it out.
  const board = roll("new", 202701010036, ENGLISH);
  const words = solve(board, enableGraph(), 4).sort((one, other) => other.length - one.length);
  const { seed } = puzzleId("2027-01-01", "club", graphOf(words.slice(0, 60).sort()), () => true);
  expect([board, roll("new", seed, ENGLISH)].map(readsOffensive)).toEqual([true, false]);
});

test("a tile is idle unless some path of a word uses it", () => {
  expect(idleTiles(parseBoard("TEX/XAT", ENGLISH), ["TEA"])).toEqual([2, 3]);
});

test("a puzzle needs its required words, and a stored game all of them", () => {
  const left = (game: BoggleGame) => wordsLeft(game, solutionOf(game));
  expect(left(gameWith(WORDS, "WOOL ROIL", PUZZLE))).toEqual(["FLOAT", "TOOL"]);
  expect(left(gameWith(WORDS, "WOOL ROIL", { seconds: 0 }))).toEqual(["FLOAT", "LOAF", "TOOL"]);
});

test("help stays with its word", () => {
  const left = ["FLOAT", "TOOL"];
  expect(helpIn(gameWith(WORDS), left)).toEqual({ word: "TOOL", taken: 0 });
  expect(helpIn(gameWith(WORDS, "", { help: { WOOL: 3, FLOAT: 1 } }), left)).toEqual({
    word: "FLOAT",
    taken: 1,
  });
});

test("the rank goes by everyday points alone", () => {
  const rankOf = (played: string) => rankIn(gameWith(WORDS, played), ["FLOAT", "TOOL", "WOOL"]);
  expect(rankOf("ROIL")).toMatchObject({ name: "Warming up", next: { name: "Spotter", short: 1 } });
  expect(rankOf("FLOAT")).toMatchObject({ name: "Expert", share: 0.5 });
  expect(rankOf("FLOAT TOOL WOOL")).toMatchObject({ name: "Clean sweep", next: undefined });
});

test("each daily game gives its day and a result with no word in it, and both count", () => {
  const board = { ...gameWith(WORDS, "WOOL FLOAT"), id: "N3E2030013100", ended: true };
  const puzzle = { ...gameWith(WORDS, "WOOL ROIL", PUZZLE), ended: true };
  expect([board, puzzle].map(BOGGLE.outcome)).toMatchObject([
    { kind: "daily", day: "2030-01-31", result: "3 points" },
    { kind: "puzzle", day: "2030-01-31", result: "1 of 3 words" },
  ]);
  expect(counted([board, puzzle], BOGGLE.outcome)).toHaveLength(2);
  expect(counted([{ ...puzzle, help: { TOOL: 1 } }], BOGGLE.outcome)).toEqual([]);
});

test("Finish, its undoing and help merge the same in any order", () => {
  const copy = fc
    .record(
      {
        ended: fc.boolean(),
        reopened: fc.integer({ min: 1, max: 2 }),
        help: fc.dictionary(fc.constantFrom("TOOL", "WOOL"), fc.nat(3), { noNullPrototype: true }),
      },
      { requiredKeys: ["ended"] },
    )
    .map((changes) => gameWith(WORDS, "WOOL", { ...PUZZLE, ...changes }));
  const { merge } = BOGGLE;
  const agrees = fc.property(copy, copy, copy, (a, b, c) => {
    expect(merge(merge(a, b), c)).toEqual(merge(merge(c, a), b));
  });
  fc.assert(agrees);
  const finished = gameWith(WORDS, "WOOL", { ended: true });
  expect(merge(finished, { ...finished, ended: false, reopened: 1 }).ended).toBe(false);
});
