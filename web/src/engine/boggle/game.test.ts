import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ENGLISH } from "../words/language";
import { parseBoard } from "./board";
import { formatTimer, read, setRunning } from "./clock";
import { judge, play, scoreOf } from "./game";
import { parseId, rulesFor } from "./id";
import { areAdjacent, type Path } from "./paths";
import { BOGGLE, wordPoints } from "./record";
import { extend, withSuffix } from "./suffixes";
import { anyBoard, gameWith } from "./testing";
import { drag, tap } from "./trace";

describe("playing", () => {
  test("points go by length", () => {
    const points = [3, 4, 5, 6, 7, 8, 17].map((length) => wordPoints("A".repeat(length)));
    expect(points).toEqual([1, 1, 2, 3, 5, 11, 11]);
  });

  test.each([
    ["WOOLS", "valid"],
    ["WOOL", "repeat"],
    ["WO", "short"],
    ["WOLR", "not-a-word"],
    ["TEAR", "off-board"],
  ])("%s is %s", (word, verdict) => {
    expect(judge(gameWith("WOOL WOOLS", "WOOL WOLR"), word)).toBe(verdict);
  });

  test.each([
    ["B4E0", 16, "new", 3],
    ["B5E0", 25, "big", 5],
    ["O4E0", 16, "old", 4],
    ["N3E0", 64, "big", 4],
  ])("under %s, a typed board of %i tiles has %s dice and minimum %i", (id, tiles, dice, min) => {
    expect(rulesFor(tiles, parseId(id))).toMatchObject({ dice, min });
  });

  test("each word is recorded once, and a short one never", () => {
    const { entries } = gameWith("WOOL", "WOOL WO WOLR WOOL WOLR");
    expect(entries.map(({ word, points }) => `${word} ${points}`)).toEqual(["WOOL 1", "WOLR 0"]);
  });

  test.each([
    [179_999, 180, 0],
    [180_000, 180, 2],
    [999_999, 0, 0],
  ])("after %i ms of %i s, %i points are overtime", (elapsed, seconds, overtime) => {
    const game = play({ ...gameWith("WOOL WOOLS", "WOOL"), elapsed, seconds }, "WOOLS", 9);
    expect(scoreOf(game)).toEqual({ regular: 3 - overtime, overtime, total: 3 });
  });

  test("merging keeps every word in order, even if the clock was set back", () => {
    const start = play(gameWith("WOOL FARE LOFT"), "WOOL", 500);
    const merged = BOGGLE.merge(play(start, "FARE", 1), play(start, "LOFT", 900));
    expect(merged.entries.map(({ word }) => word)).toEqual(["WOOL", "FARE", "LOFT"]);
    expect(BOGGLE.merge(merged, start)).toEqual(merged);
  });
});

describe("the clock", () => {
  test("adds up the spans in which it ran", () => {
    const adds = fc.property(fc.array(fc.tuple(fc.boolean(), fc.nat(10_000))), (spans) => {
      let [clock, now] = [setRunning({ banked: 0, since: null }, false, 0), 0];
      for (const [running, ms] of spans) [clock, now] = [setRunning(clock, running, now), now + ms];
      expect(read(clock, now)).toBe(spans.reduce((sum, [on, ms]) => sum + (on ? ms : 0), 0));
    });
    fc.assert(adds);
  });

  test.each([
    [180, 999, "3:00"],
    [180, 179_999, "0:01"],
    [180, 180_000, "0:00"],
    [180, 245_000, "+1:05"],
    [0, 61_000, "1:01"],
  ])("%i s less %i ms shows %s", (seconds, ms, text) =>
    expect(formatTimer(seconds, ms)).toBe(text),
  );
});

describe("suffixes", () => {
  test.each(
    `BAKE+ING=BAKING BAKE+ED=BAKED BAKE+ER=BAKER BOX+S=BOXES BOX+ED=BOXED TRY+ED=TRIED TRY+S=TRIES
     TRY+ING=TRYING STOP+ED=STOPPED QUIT+ER=QUITTER PLAY+ED=PLAYED PLAY+S=PLAYS SEE+ING=SEEING
     DIE+ING=DYING MATCH+S=MATCHES VISIT+ED=VISITED PANIC+ED=PANICKED RAIN+ED=RAINED
     HAPPY+LY=HAPPILY BAKE+D=BAKED`.split(/\s+/),
  )("%s", (sum) => {
    const [word = "", suffix = "", spelt] = sum.split(/[+=]/);
    expect(withSuffix(word, suffix)[0]).toBe(spelt);
  });

  test("the shortcut takes the letters as they come, and else the natural spelling", () => {
    expect(extend("HOP", "ED", new Set(["HOPED", "HOPPED"]))).toBe("HOPED");
    expect(extend("HOP", "ED", new Set(["HOPPED"]))).toBe("HOPPED");
    expect(extend("OMIT", "ED", new Set(["OMITTED"]))).toBe("OMITTED");
    expect(extend("BAKE", "ED", new Set())).toBe("BAKED");
  });
});

describe("tracing", () => {
  const board = parseBoard("ABCDEFGHIJKLMNOP", ENGLISH);

  test("a diagonal reads as meant when it is a quarter of a tile off, in any direction", () => {
    const holds = fc.property(fc.integer({ min: 0, max: 359 }), (degrees) => {
      const [x, y] = [Math.cos, Math.sin].map((f) => 0.5 + f((degrees * Math.PI) / 180) / 4) as [
        number,
        number,
      ];
      expect(drag(board, [0], { x, y }, { x: x + 3, y: y + 3 })).toEqual([0, 5, 10, 15]);
    });
    fc.assert(holds);
  });

  test("backing up undoes tiles, however fast", () => {
    expect(drag(board, [0, 1, 2, 3], { x: 3.5, y: 0.5 }, { x: 1.5, y: 0.5 })).toEqual([0, 1]);
  });

  test("any scribble gives adjacent tiles, each once", () => {
    const place = fc.integer({ min: -10, max: 50 }).map((tenths) => tenths / 10);
    const points = fc.array(fc.record({ x: place, y: place }));
    const isLegal = fc.property(anyBoard, points, (board, points) => {
      const path = points.reduce<Path>((so, to, n) => drag(board, so, points[n - 1] ?? to, to), []);
      expect(new Set(path).size).toBe(path.length);
      expect(path.slice(1).every((tile, n) => areAdjacent(board, path[n] ?? tile, tile))).toBe(
        true,
      );
    });
    fc.assert(isLegal);
  });

  test("a tap extends, cuts back or starts afresh", () => {
    expect([6, 1, 15].map((tile) => tap(board, [0, 1, 2], tile))).toEqual([
      [0, 1, 2, 6],
      [0, 1],
      [15],
    ]);
  });
});
