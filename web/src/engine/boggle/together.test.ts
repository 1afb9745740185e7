import fc from "fast-check";
import { expect, test } from "vitest";
import { ENGLISH } from "../words/language";
import { graphOf, projectFile } from "../words/testing";
import { roll } from "./board";
import { formatChallenge, MOST_PLAYERS, parseChallenge } from "./challenge";
import { dealOf } from "./deal";
import { dayOf } from "./id";
import { findPath, turned } from "./paths";
import { BOGGLE } from "./record";
import { bestWord, playerOf, standingsOf, tidyName } from "./results";
import { finishedGame } from "./room";
import { ENOUGH_WORDS, skipPoor } from "./seeds";
import { solve } from "./solve";
import { judgeLists } from "./table";
import { anyBoard, anyWords, gameWith } from "./testing";

const deal = dealOf(gameWith("WOOL"));
const wordsNamed = (count: number) => Array.from({ length: count }, (_, n) => `W${n}`);

function read(link: string) {
  const [path = "", query] = link.replace("#/challenge/", "").split("?");
  return parseChallenge(path.split("/"), new URLSearchParams(query));
}

test("a challenge carries any players and their words", () => {
  const solution = wordsNamed(45);
  const player = fc.record({
    id: fc.stringMatching(/^[a-z0-9]{5}$/),
    name: fc.string({ unit: "grapheme" }).map(tidyName),
    words: fc.subarray(solution),
  });
  fc.assert(
    fc.property(fc.array(player, { minLength: 1, maxLength: MOST_PLAYERS }), (players) => {
      const { link, playersOn } = read(formatChallenge(deal, solution, players));
      expect(link).toMatchObject({ seed: 0, seconds: 180 });
      expect(playersOn(solution)).toEqual(players);
      expect(playersOn([...solution, "MORE"])).toBeUndefined();
    }),
  );
});

test("a challenge that is cut anywhere says so, and one with a full stop after it opens", () => {
  const link = formatChallenge(deal, ["WOOL"], [{ id: "a", name: "Ann", words: ["WOOL"] }]);
  for (let end = "#/challenge/".length; end < link.length; end++) {
    expect(() => read(link.slice(0, end))).toThrow("cut short");
  }
  expect(read(`${link}.`).playersOn(["WOOL"])).toHaveLength(1);
});

test("one player's link is under 300 characters, even on the richest 4x4 board", () => {
  const lengthOf = (board: string | undefined, count: number, name: string) => {
    const words = wordsNamed(count);
    const rules = { ...deal, board, seed: board ? 0 : 999_999_999_999 };
    const link = formatChallenge(rules, words, [{ id: "abcde", name, words }]);
    return `http://192.168.100.100:5522/${link}`.length;
  };
  expect(lengthOf(undefined, 700, "🎲".repeat(16))).toBeLessThan(300);
  expect(lengthOf("PERSLATGSINETERS", 1045, "Sixteen letters!")).toBeLessThan(300);
});

test("lists are judged as Python judges them", () => {
  const { solution, lists, standings } = JSON.parse(
    projectFile("tests/fixtures/judged.json").toString(),
  );
  const players = judgeLists(
    { board: "", seconds: 0, ends: null, lists },
    solution.split(" "),
    ENGLISH,
  );
  const judged = standingsOf(players).map(({ id, pointsAlone, ...rest }) => ({
    ...rest,
    points_alone: pointsAlone,
  }));
  expect(judged).toEqual(standings);
});

test("the best word is the longest that may be shown, and scores if an equal does", () => {
  const standings = standingsOf([
    { id: "1", name: "", words: ["ALOOF", "HIDDEN", "WOOLS"] },
    { id: "2", name: "", words: ["ALOOF"] },
  ]);
  expect(bestWord(standings, (word) => word !== "HIDDEN")).toBe("WOOLS");
});

test("two copies of a game keep every other player, each with their longer list", () => {
  const ann = (...words: string[]) => ({ id: "a", name: "Ann", words });
  const bob = { id: "b", name: "Bob", words: [] };
  const one = gameWith("WOOL", "", { others: [ann("WOOL"), bob] });
  const other = gameWith("WOOL", "", { others: [ann("WOOL", "WOLF")], ended: true });
  expect(BOGGLE.merge(one, other)).toMatchObject({
    others: [ann("WOOL", "WOLF"), bob],
    ended: true,
  });
});

test("a room's round keeps a late word as overtime, and gives each player their own ID", () => {
  const players = [
    { id: "1", name: "Ann", words: ["FOOL", "WOOL"] },
    { id: "2", name: "Bob", words: [] },
  ];
  const round = { number: 1, id: "N3E0", date: 5000, players };
  const ann = finishedGame(gameWith("FOOL WOLF WOOL", "WOOL WOLF", { start: 5001 }), round, "1");
  const bob = finishedGame(gameWith("FOOL WOLF WOOL", "", { start: 5002 }), round, "2");
  expect(ann.entries.filter(({ overtime }) => overtime)).toMatchObject([{ word: "WOLF" }]);
  expect(playerOf(ann, "Ann")).toEqual({ ...bob.others?.[0], words: ["WOOL", "FOOL"] });
});

test("a turned board has the same words, and four turns restore it", () => {
  expect(turned({ tiles: "ABCDEF", columns: 3 })).toEqual({ tiles: "DAEBFC", columns: 2 });
  fc.assert(
    fc.property(anyBoard, anyWords, (board, words) => {
      const on = (facing: typeof board) => words.filter((word) => findPath(facing, word));
      expect(on(turned(board))).toEqual(on(board));
      expect(turned(turned(turned(turned(board))))).toEqual(board);
    }),
  );
});

test("poor boards are skipped, unless the lexicon has no others", () => {
  const letters = [..."AEIOST"];
  const words = letters.flatMap((a) => letters.flatMap((b) => letters.map((c) => a + b + c)));
  const graph = graphOf(words);
  const count = (seed: number) => solve(roll("new", seed, ENGLISH), graph, 3).length;
  const seeds = Array.from({ length: 20 }, (_, seed) => seed);
  expect(Math.min(...seeds.map(count))).toBeLessThan(ENOUGH_WORDS);
  for (const seed of seeds) {
    const chosen = skipPoor("new", seed, graph);
    expect(count(chosen)).toBeGreaterThanOrEqual(ENOUGH_WORDS);
    expect(chosen === seed).toBe(count(seed) >= ENOUGH_WORDS);
  }
  expect(skipPoor("new", 7, graphOf(["WOOL"]))).toBe(7);
});

test("a daily board is known by its ID", () => {
  expect(dayOf("N3E2030013102")).toBe("2030-01-31");
  expect(dayOf("N3E203001310200")).toBeUndefined();
});
