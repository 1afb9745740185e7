import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Grade } from "../grades";
import { ENGLISH } from "../words/language";
import {
  goalPercent,
  goalsOf,
  heatmap,
  inStudyOrder,
  metricsOf,
  missedForms,
  nearMisses,
} from "./analysis";
import { parseBoard } from "./board";
import { solutionOf } from "./game";
import { bestsOf, trend } from "./progress";
import { anyWords, gameWith } from "./testing";
import {
  addGame,
  type History,
  missedAnagrams,
  missedPairs,
  missedWords,
  type Weakness,
} from "./weaknesses";

const GRADES: Record<string, Grade> = { TEA: "D", EAT: "D", ART: "D", SEAT: "D", ETA: "B" };
const gradeOf = (word: string) => GRADES[word];

describe("one game", () => {
  test("each goal includes the easier grades, and an ungraded word is S", () => {
    const goals = goalsOf(["TEA", "SEAT", "ETA", "SETAE"], gradeOf);
    expect(goals).toEqual({ D: 2, C: 2, B: 3, A: 3, S: 5 });
    expect(goalPercent(gameWith("TEA", "TEA", { goals }), "B")).toBe(33);
    expect(goalPercent(gameWith("ATE TEA", "TEA", { goals, required: "ATE TEA" }), "B")).toBe(50);
    const game = gameWith("TEA", "TEA", { goals });
    const entries = game.entries.map((entry) => ({ ...entry, overtime: true }));
    expect(goalPercent({ ...game, entries }, "B")).toBe(0);
    expect(goalPercent(gameWith("TEA", "TEA", { goals: { ...goals, D: 0 } }), "D")).toBeNull();
  });

  test("a word is a form of another only if the dictionary agrees", async () => {
    const senses: Record<string, [text: string, root?: string]> = {
      BEER: ["a drink that bee keepers brew"],
      BEES: ["an insect", "BEE"],
      SEED: ["what a gardener sees sprout"],
      SEEING: ["to perceive", "SEE"],
      FREED: ["to let go", "FREE"],
      THING: ["an object"],
      CORNER: ["where two walls meet"],
      BAKER: ["one who bakes"],
      BAKED: ["to cook", "BAKE"],
    };
    const sensesOf = async (word: string) => {
      const [text = "", root = null] = senses[word] ?? [];
      return [{ text, root, part: "", source: "", form: null }];
    };
    const played = "BEE SEE FREE THE CORN BAKE BAKED";
    const game = gameWith(`${played} ${Object.keys(senses).join(" ")}`, played);
    const forms = await missedForms(game, solutionOf(game), sensesOf);
    expect([...forms].join(" ")).toBe("BEES,BEE SEEING,SEE FREED,FREE BAKER,BAKE");
    const french = { ...game, language: "fr" };
    expect((await missedForms(french, solutionOf(game), sensesOf)).size).toBe(0);
    expect(metricsOf(french, new Map()).suffixes).toBeNull();
  });

  test("a near miss counts once, as the first kind that fits", async () => {
    const solution =
      "BAKE BAKING BOX BOXES TRY TRIED STOP STOPPED STOPED TOP POT POTS TEA TEAS SEAT EAT";
    const game = gameWith(solution, "BAKE BOX TRY STOP TEA SEAT ZZZ");
    const anyRoot = async () =>
      game.entries.map(({ word }) => ({ text: "", root: word, part: "", source: "", form: null }));
    const forms = await missedForms(game, solutionOf(game), anyRoot);
    const misses = nearMisses(game, solutionOf(game), forms);
    expect([...misses].map(([word, { kind, of }]) => `${word} ${kind} ${of}`)).toEqual([
      "BAKING suffix BAKE",
      "BOXES suffix BOX",
      "TRIED suffix TRY",
      "STOPPED suffix STOP",
      "TOP subword STOP",
      "POTS anagram STOP",
      "TEAS suffix TEA",
      "EAT subword SEAT",
    ]);
    const counts = { suffixes: 5, subwords: 2, anagrams: 1, invalid: 1, tried: 7 };
    expect(metricsOf(game, misses)).toEqual({ potential: 6 + 16, ...counts });
  });

  test("Possible goes by near miss, grade, length, anagram group and alphabet", () => {
    const misses = new Map([["SETAE", { kind: "suffix", of: "SETA" } as const]]);
    const words = ["ART", "EAT", "ETA", "SEAT", "SETAE", "TAE", "TEA"];
    expect(inStudyOrder(words, misses, gradeOf).join(" ")).toBe("SETAE EAT TEA ART SEAT ETA TAE");
  });

  test("the heatmap counts a word once for each tile on any of its paths", () => {
    const board = parseBoard("TEA/XAS", ENGLISH);
    expect(heatmap(board, ["TEA", "SEA"])).toEqual([0.5, 1, 1, 0, 1, 0.5]);
    expect(heatmap(board, [])).toEqual([0, 0, 0, 0, 0, 0]);
  });
});

describe("many games", () => {
  const historyOf = (games: [string[], string[]][], expectedPoints = (_: string) => 1) => {
    const history: History = { games: [], tallies: new Map(), expectedPoints };
    for (const [solution, found] of games) addGame(history, { solution, found: new Set(found) });
    return history;
  };
  const names = (rows: Weakness[]) => rows.map(({ words }) => words.map(({ word }) => word).join());

  test("a newer miss outweighs an older one, and a valuable word a cheap one", () => {
    const games: [string[], string[]][] = [
      [["NEW", "GOT"], ["GOT"]],
      [["OLD"], []],
    ];
    expect(names(missedWords(historyOf(games)))).toEqual(["NEW", "OLD"]);
    const worth = (word: string) => (word === "OLD" ? 2 : 1);
    expect(names(missedWords(historyOf(games, worth)))).toEqual(["OLD", "NEW"]);
  });

  test("the worst hundred words are those that a full sort would give", () => {
    const words = Array.from({ length: 300 }, (_, at) => `W${at}`);
    const worth = (word: string) => 1 + ((37 * Number(word.slice(1))) % 41);
    const sorted = words.toSorted((one, other) => worth(other) - worth(one));
    expect(names(missedWords(historyOf([[words, []]], worth)))).toEqual(sorted.slice(0, 100));
  });

  test("pairs and anagrams count a miss only beside a find", () => {
    const solution = ["NOD", "DON", "TEA", "ATE", "RAT", "TAR", "EYE"];
    const history = historyOf([
      [solution, ["NOD", "TEA", "EYE"]],
      [solution, ["NOD", "DON"]],
    ]);
    expect(missedPairs(history)).toMatchObject([
      {
        begun: 2,
        words: [
          { word: "DON", found: 1 },
          { word: "NOD", found: 2 },
        ],
      },
    ]);
    expect(names(missedAnagrams(history)).sort()).toEqual(["ATE,TEA", "DON,NOD"]);
  });

  test("no row repeats and no weight is NaN, even for words with no value", () => {
    const anyGame = anyWords.chain((words) => {
      const solution = [...new Set(words)];
      return fc.tuple(fc.constant(solution), fc.subarray(solution));
    });
    const isSound = fc.property(fc.array(anyGame, { maxLength: 5 }), (games) => {
      const history = historyOf(games, (word) => (word.length > 3 ? 0.1 : 0));
      for (const rows of [missedWords, missedPairs, missedAnagrams].map((find) => find(history))) {
        const words = rows.flatMap((row) => row.words.map(({ word }) => word));
        expect(new Set(words).size).toBe(words.length);
        expect(rows.every(({ loss }) => Number.isFinite(loss) && loss > 0)).toBe(true);
      }
    });
    fc.assert(isSound);
  });

  test("bests leave out overtime, and keep timers apart", () => {
    const games = [
      gameWith("WOOL WOOLS", "WOOL"),
      gameWith("WOOL WOOLS", "WOOLS", { elapsed: 200_000 }),
      gameWith("WOOL WOOLS", "WOOL WOOLS", { seconds: 0 }),
    ];
    const bests = [...bestsOf(games)];
    expect(bests.map(([kind, best]) => [kind, best.points.value, best.letters.word])).toEqual([
      ["New dice, 3+ letters, 3:00", 1, "WOOL"],
      ["New dice, 3+ letters, no timer", 3, "WOOLS"],
    ]);
  });

  test("the trend runs from the oldest game, and skips those with no goal", () => {
    const goals = { D: 4, C: 4, B: 4, A: 4, S: 4 };
    const games = [
      gameWith("WOOLS", "WOOLS", { goals }),
      gameWith("WOOL"),
      gameWith("WOOL", "WOOL", { goals }),
    ];
    expect(trend(games, "C")).toMatchObject([
      { percent: 25, average: 25 },
      { percent: 50, average: 37.5 },
    ]);
  });
});
