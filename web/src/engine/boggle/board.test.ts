import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../errors";
import { ENGLISH } from "../words/language";
import { enableGraph, graphOf, projectFile } from "../words/testing";
import { pointsOf } from "./analysis";
import { type Board, formatBoard, parseBoard, roll } from "./board";
import type { Link } from "./deal";
import { formatLink, parseLink } from "./deal";
import { DICE, formatId, MINIMUMS, parseId, SEEDS } from "./id";
import { allTiles, areAdjacent, findPath, type Path, pathsOf, spell } from "./paths";
import { solve } from "./solve";
import { anyBoard, anyWords } from "./testing";

/** The plain twin of the solver and of `pathsOf`: every path there is, up to five tiles. */
function everyPath(board: Board, path: Path = []): Path[] {
  const last = path.at(-1);
  const next = allTiles(board).filter(
    (tile) => !path.includes(tile) && (last === undefined || areAdjacent(board, last, tile)),
  );
  return [path, ...(path.length < 5 ? next.flatMap((t) => everyPath(board, [...path, t])) : [])];
}

describe("solving", () => {
  test("gives the boards, words and points of the fixture that Python is held to", () => {
    const graph = enableGraph();
    const { boards } = JSON.parse(projectFile("tests/fixtures/boards.json").toString());
    expect(boards.length).toBeGreaterThan(5);
    for (const row of boards) {
      const { dice, seed, min } = parseId(row.id);
      const board = roll(dice, seed, ENGLISH);
      const words = solve(board, graph, min);
      const found = { board: formatBoard(board), words: words.length, points: pointsOf(words) };
      expect({ id: row.id, ...found }).toEqual(row);
    }
    expect(pointsOf(solve(parseBoard("perslatgsineters", ENGLISH), graph, 3))).toBe(3623);
  }, 60_000);

  test("agrees with trying every path", () => {
    const agrees = fc.property(anyBoard, anyWords, (board, words) => {
      const spelt = everyPath(board).map((path) => ({ path, word: spell(board, path) }));
      const paths = (word: string) => spelt.filter((s) => s.word === word).map((s) => s.path);
      const expected = [...new Set(words)].filter((word) => word.length >= 3 && paths(word).length);
      expect(solve(board, graphOf(words), 3)).toEqual(expected.sort());
      for (const word of words.slice(0, 5)) expect(pathsOf(board, word)).toEqual(paths(word));
    });
    fc.assert(agrees, { numRuns: 30 });
  }, 60_000);

  test("gives up on a hopeless string before it hangs", () => {
    expect(findPath(parseBoard("A".repeat(64), ENGLISH), `${"A".repeat(40)}B`)).toBeUndefined();
  });
});

describe("typed boards", () => {
  const cases: { boards: Record<string, string>; refused: Record<string, string> } = JSON.parse(
    projectFile("tests/fixtures/board-notation.json").toString(),
  );

  test.each(Object.entries(cases.boards))("%j is %s, as in Python", (text, rows) => {
    const board = { tiles: rows.replaceAll("/", ""), columns: rows.indexOf("/") };
    expect(parseBoard(text, ENGLISH)).toMatchObject(board);
  });

  test.each(Object.entries(cases.refused))("%j is refused, as in Python", (text, cause) => {
    expect(() => parseBoard(text, ENGLISH)).toThrow(InputError);
    expect(() => parseBoard(text, ENGLISH)).toThrow(new RegExp(cause));
  });

  test("any board reads back as it was written", () => {
    fc.assert(
      fc.property(anyBoard, (b) => void expect(parseBoard(formatBoard(b), ENGLISH)).toEqual(b)),
    );
  });
});

describe("IDs and links", () => {
  test("either case is read", () => expect(formatId(parseId(" b4c12 "))).toBe("B4C12"));

  test.each([
    ["Z3E0", /dice/],
    ["N6E0", /minimum/],
    ["N3Q0", /lexicon/],
    ["N3X0", /own lexicon/],
    ["N3E", /seed/],
    ["N3E-1", /seed/],
    ["N3E1e3", /seed/],
    ["N3E1000000000000", /seed/],
  ])("%s is refused with the cause", (id, cause) => expect(() => parseId(id)).toThrow(cause));

  test.each(["time=-1", "time=1.5", "score=many", "board=abc"])("%s is refused", (query) => {
    expect(() => parseLink("N3E0", new URLSearchParams(query))).toThrow(InputError);
  });

  test("a link carries the whole deal", () => {
    const maybe = <T>(values: fc.Arbitrary<T>) => fc.option(values, { nil: undefined });
    const anyLink = fc.record({
      dice: fc.constantFrom(...DICE),
      min: fc.constantFrom(...MINIMUMS),
      seed: fc.integer({ min: 0, max: SEEDS - 1 }),
      lexicon: fc.constantFrom("enable", "nwl", "csw", "club", "a&b=?"),
      language: fc.constant(ENGLISH),
      seconds: maybe(fc.nat(600)),
      rival: maybe(fc.nat(999)),
      board: maybe(anyBoard.map(formatBoard)),
    });
    const survives = fc.property(anyLink, (link) => {
      const [id = "", query] = formatLink({ ...link, edition: "abc123" })
        .slice(1)
        .split("?");
      const edition = id[2] === "X" ? "abc123" : "";
      expect(parseLink(id, new URLSearchParams(query))).toEqual({ ...link, edition });
    });
    fc.assert(survives);
  });
});

test("any text in a link is refused with a cause, or is a deal whose own link gives it back", () => {
  const anyOf = (...pieces: string[]) =>
    fc.oneof(
      { weight: 9, arbitrary: fc.array(fc.constantFrom(...pieces)).map((all) => all.join("")) },
      fc.string({ unit: "binary" }),
    );
  const number = anyOf("0", "1", "9", "7", "-", "e");
  const start = fc.oneof(fc.constantFrom("N3E", "b5x", " o4C"), anyOf(..."NOB345EXİ"));
  const fields = {
    board: anyOf("a", "QU", "qu", "Q", "ea", "st", "ß", "Ａ", " ", ",", "/", "\r\n"),
    lexicon: anyOf("club", "NWL", "&", "#"),
    hash: anyOf("a", "1", "%"),
    time: number,
    score: number,
  };
  const query = fc.record(fields, { requiredKeys: [] });
  const reads = fc.property(start, number, query, (start, seed, query) => {
    let link: Link;
    try {
      link = parseLink(start + seed, new URLSearchParams(query));
    } catch (error) {
      return void expect(error).toBeInstanceOf(InputError);
    }
    const [id = "", again] = formatLink(link).slice(1).split("?");
    expect(formatLink(parseLink(id, new URLSearchParams(again)))).toBe(formatLink(link));
  });
  fc.assert(reads, { seed: 1, numRuns: 1000 });
});
