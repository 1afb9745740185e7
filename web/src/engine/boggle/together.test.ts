import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { ENGLISH } from "../words/language";
import { enableWords, graphOf, projectFile } from "../words/testing";
import { roll } from "./board";
import { formatChallenge, MOST_PLAYERS, parseChallenge } from "./challenge";
import { boardOf, dealOf } from "./deal";
import { dayOf } from "./id";
import { findPath, turned } from "./paths";
import { BOGGLE } from "./record";
import { bestWord, playerOf, standingsOf, tidyName } from "./results";
import { finishedGame } from "./room";
import { ENOUGH_WORDS, skipPoor } from "./seeds";
import { solve } from "./solve";
import {
  addPlayer,
  BLANK_TABLE,
  formerName,
  judgeLists,
  named,
  nextRound,
  removePlayer,
  renamed,
  TABLE,
  type TableGame,
  totalsByName,
} from "./table";
import { anyBoard, anyWords, gameWith } from "./testing";

const deal = dealOf(gameWith("WOOL"));
const wordsNamed = (count: number) => Array.from({ length: count }, (_, n) => `W${n}`);

function read(link: string) {
  const [path = "", query] = link.replace("#/challenge/", "").split("?");
  return parseChallenge(path.split("/"), new URLSearchParams(query));
}

test("a challenge carries any players and their words", () => {
  const solution = wordsNamed(45);
  const player = fc.record(
    {
      id: fc.stringMatching(/^[a-z0-9]{5}$/),
      name: fc.string({ unit: "grapheme" }).map(tidyName),
      words: fc.subarray(solution),
      helped: fc.constant(true),
    },
    { requiredKeys: ["id", "name", "words"] },
  );
  fc.assert(
    fc.property(fc.array(player, { minLength: 1, maxLength: MOST_PLAYERS }), (players) => {
      const { link, playersOn } = read(formatChallenge(deal, solution, players));
      expect(link).toMatchObject({ seed: 0, seconds: 180 });
      expect(playersOn(solution)).toEqual(players);
      expect(playersOn([...solution, "MORE"])).toBeUndefined();
    }),
  );
});

test("the sample of a challenge with help marks only the player who had it", () => {
  const sample = projectFile("tests/fixtures/challenge-helped-1.txt").toString().trim();
  const { link, playersOn } = read(sample);
  const board = boardOf(link);
  const inTiles = new RegExp(`^[${board.tiles}]+$`); // a graph of all the words is slow to build
  const graph = graphOf(enableWords().filter((word) => inTiles.test(word)));
  expect(playersOn(solve(board, graph, link.min))).toEqual([
    { id: "k3f9a", name: "Ann", words: ["AFIRE", "AFORE"] },
    { id: "m7x2b", name: "Bo", words: ["AFORE", "AFRIT", "ALOFT"], helped: true },
  ]);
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
  const players = judgeLists(lists, solution.split(" "), ENGLISH);
  const judged = standingsOf(players).map(({ id, pointsAlone, ...rest }) => ({
    ...rest,
    points_alone: pointsAlone,
  }));
  expect(judged).toEqual(standings);
});

const ON_BOARD = ["ALOOF", "WOLF", "WOOL"];

/** Types "Name: words" into each box, and ends the round. */
function playRound(table: TableGame, ...boxes: string[]): TableGame {
  const lists = table.lists.map((list, place) => {
    const [name = "", text = ""] = boxes[place]?.split(":") ?? [];
    return { ...list, name: name || list.name, text };
  });
  return nextRound({ ...table, lists }, ON_BOARD, ENGLISH);
}

const totals = ({ earlier = [] }: TableGame) =>
  totalsByName(earlier).map(({ name, points }) => `${name} ${points}`);

test.each([
  ["a typo in the board", "roil erft aalo eso", "wool", undefined],
  ["a typo and no lists yet", "roil erft aalo eso", "", undefined],
  ["no board", "", "wool", undefined],
  ["another board", "abcd efgh ijkl mnop", "wool", ["FINK"]],
])("a table's round is not wiped unscored with %s", (_, board, text, solution) => {
  const table = { ...BLANK_TABLE, board, lists: [{ name: "Ann", text }] };
  expect(() => nextRound(table, solution, ENGLISH)).toThrow("Check the board");
});

test("a total follows its player's name from box to box", () => {
  let table = playRound(BLANK_TABLE, "Ann:wool", "Bob:aloof");
  table = playRound(table, "Ann:wool", "Cy:wolf");
  table = playRound(table, "bob:aloof", "Cy:");
  expect(totals(table)).toEqual(["bob 4", "Ann 2", "Cy 1"]);
  table = playRound(playRound(BLANK_TABLE, "Ann:wool", "Ann:aloof"), "Cy:", ":wolf");
  expect(totals(table)).toEqual(["Ann (2) 3", "Ann 1", "Cy 0"]);
});

test("a new name in a box takes over the old one's total only when asked", () => {
  const played = playRound(playRound(BLANK_TABLE, "Ann:wool", "Bob:aloof"), "ann:wolf", "Cy:wool");
  const withNames = (...names: string[]) => ({
    ...played,
    lists: played.lists.map((list, place) => ({ ...list, name: names[place] ?? "" })),
  });
  const table = withNames("Anne", "Cy");
  expect([formerName(table, 0), formerName(table, 1)]).toEqual(["ann", undefined]);
  expect(totals(playRound(table, ":wolf"))).toEqual(["Bob 2", "ann 2", "Cy 1", "Anne 1"]);
  const earlier = renamed(table, "ann", "Anne");
  expect(totals(playRound({ ...table, earlier }, ":wolf"))).toEqual(["Anne 3", "Bob 2", "Cy 1"]);
  // Bob has a total of his own, Ann has only changed boxes, and a blank box is nobody.
  for (const other of [withNames("Bob", "Cy"), withNames("Di", "Ann"), withNames("", "Cy")]) {
    expect(formerName(other, 0)).toBeUndefined();
  }
});

test("players with no names keep their totals as others come and go", () => {
  let table = playRound(
    { ...BLANK_TABLE, lists: addPlayer(BLANK_TABLE) },
    ":aloof",
    ":wolf",
    ":wool",
  );
  for (const place of [2, 0]) table = { ...table, lists: removePlayer(table, place) };
  table = playRound({ ...table, lists: addPlayer(table) }, ":aloof", ":wolf");
  expect(totals(table)).toEqual(["Player 2 3", "Player 1 2", "Player 3 1", "Player 4 1"]);
});

test("a table from the first release has its players and totals", () => {
  const { slots } = JSON.parse(projectFile("tests/fixtures/backup-2.json").toString());
  const { value } = slots.find(({ name }: { name: string }) => name === "boggle/table");
  const table = v.parse(TABLE, value);
  expect(table).toEqual(value);
  expect(named(table.lists).map(({ player }) => player)).toEqual(["Ann", "Bob"]);
  expect(totals(nextRound(table, ["ROIL", "WOOL"], ENGLISH))).toEqual(["Ann 2", "Bob 0"]);
});

test("a player who saw the answers or took a hint is marked as helped", () => {
  const helped = (changes: object) => playerOf(gameWith("WOOL", "WOOL", changes), "Ann").helped;
  expect([{}, { assisted: true }, { help: { start: 1 } }].map(helped)).toEqual([
    undefined,
    true,
    true,
  ]);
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

test("a room's round keeps a late word as overtime, and both players' records say whose", () => {
  const players = [
    { id: "1", name: "Ann", words: ["FOOL", "WOOL"], late: true },
    { id: "2", name: "Bob", words: [] },
  ];
  const round = { number: 1, id: "N3E0", date: 5000, players };
  const room = { code: "BCDFG", number: 1, rounds: 1, ends: 0, isJudged: true, totals: [] };
  const ann = finishedGame(
    gameWith("FOOL WOLF WOOL", "WOOL WOLF", { start: 5001, room }),
    round,
    "1",
  );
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
