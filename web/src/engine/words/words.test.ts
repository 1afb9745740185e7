import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lineOf, parseSenses } from "./definitions";
import { NONE, tablesOf, WordGraph } from "./graph";
import { ENGLISH, languageOf } from "./language";
import { alphagram, anagrams, hooks, matches } from "./lookup";
import { enableGraph, graphOf, projectFile } from "./testing";
import { fromPlanes } from "./unpacking";
import { WordValues } from "./values";

const fixture = (name: string) => JSON.parse(projectFile(`tests/fixtures/${name}`).toString());
const text = (letters: string, minLength: number) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength: 5 });
const wordLists = fc.uniqueArray(text("ABZ", 1), { maxLength: 40 }).map((words) => words.sort());
const QUICK = { seed: 1, numRuns: 200 };

describe("files that Python packed", () => {
  const packed = fixture("pack-1.json");
  const bytes = (name: string) => new Uint8Array(Buffer.from(packed[name], "hex"));
  const graph = new WordGraph(tablesOf(fromPlanes(bytes("graph")), ENGLISH), ENGLISH);

  test("the graph holds the words, in order", () => {
    expect(matches(graph, "*")).toEqual(packed.words);
    expect(packed.words.map((_: string, index: number) => graph.wordAt(index))).toEqual(
      packed.words,
    );
  });

  test.each(["es", "ru"])("so does a graph in %s", (code) => {
    const { words, graph } = fixture("pack-languages-1.json")[code];
    const [numbers, language] = [
      fromPlanes(new Uint8Array(Buffer.from(graph, "hex"))),
      languageOf(code),
    ];
    expect(matches(new WordGraph(tablesOf(numbers, language), language), "*")).toEqual(words);
  });

  test("values give each word its grade, percentiles and points", () => {
    const values = new WordValues(graph, fromPlanes(bytes("values")));
    expect(values.grade("TAE")).toBe("A");
    expect(values.percentiles("TAE")).toEqual({ frequency: 4, score: 14, anagram: 100 });
    expect(values.expectedPoints("TAE")).toBeCloseTo(0.04, 3);
    const none = [values.grade("TE"), values.percentiles("TE"), values.expectedPoints("TE")];
    expect(none).toEqual([undefined, undefined, 0]);
  });

  test("shards give each word its line and senses", () => {
    const [tea, tae] = [graph.indexOf("TEA"), graph.indexOf("TAE")];
    expect(lineOf(bytes("lines"), tea)).toBe("thé, hot (model-written)");
    expect(parseSenses(lineOf(bytes("senses"), graph.indexOf("TEAS")))).toEqual([
      { text: "thé,\nhot", part: "noun", source: "WordNet", root: "TEA", form: "plural" },
    ]);
    expect(lineOf(bytes("lines"), tae)).toBe("");
    expect(parseSenses(lineOf(bytes("senses"), tae))).toEqual([]);
  });
});

describe("a graph", () => {
  test.each([
    ["en", "ABZ"],
    ["es", "ANÑZ"],
    ["pl", "AŹŻ"],
    ["ru", "ЁАЮЯ"],
  ])("numbers its words and no others in %s", (code, letters) => {
    const lists = fc.uniqueArray(text(letters, 1), { maxLength: 40 }).map((words) => words.sort());
    const property = fc.property(lists, text(letters, 0), (words, other) => {
      const graph = graphOf(words, languageOf(code));
      expect(matches(graph, "*")).toEqual(words);
      expect(graph.size).toBe(words.length);
      expect(graph.indexOf(other)).toBe(words.indexOf(other));
      expect(words.map((word) => graph.wordAt(graph.indexOf(word)))).toEqual(words);
      expect(() => graph.wordAt(words.length)).toThrow(RangeError);
    });
    fc.assert(property, QUICK);
  });

  test.each(["a", "[", "É", "A?", "!"])("leads nowhere on %s", (letters) => {
    expect(graphOf(["A", "AA"]).walk(letters)).toBe(NONE);
  });
});

describe("look-up", () => {
  const graph = enableGraph();
  const expected = fixture("lookups.json");

  test("agrees with Python's", () => {
    expect(graph.size).toBe(172_820);
    for (const { query, words } of expected.patterns) {
      expect(matches(graph, query.toUpperCase()), query).toEqual(words);
    }
    // Only Python finds anagrams with blanks.
    const plain = expected.anagrams.filter(({ query }: { query: string }) => !/[?*]/.test(query));
    for (const { query, words } of plain) {
      expect(anagrams(graph, query.toUpperCase()), query).toEqual(words);
    }
    for (const { word, front, back } of expected.hooks) {
      expect(hooks(graph, word.toUpperCase())).toEqual({ front: [...front], back: [...back] });
    }
  });

  test("matches as a regular expression does", () => {
    const property = fc.property(wordLists, text("AB?*", 0), (words, pattern) => {
      const plain = new RegExp(`^${pattern.replaceAll("?", ".").replaceAll("*", ".*")}$`);
      const fitting = words.filter((word) => plain.test(word));
      expect(matches(graphOf(words), pattern)).toEqual(fitting);
      expect(matches(graphOf(words), pattern, 2)).toEqual(fitting.slice(0, 2));
      const withoutB = new RegExp(`^${pattern.replaceAll("?", "[^B]").replaceAll("*", ".*")}$`);
      const left = words.filter((word) => withoutB.test(word));
      expect(matches(graphOf(words), pattern, Infinity, "B")).toEqual(left);
    });
    fc.assert(property, QUICK);
  });

  test("finds the anagrams that sorting does", () => {
    const property = fc.property(wordLists, text("ABZ", 1), (words, letters) => {
      const plain = words.filter((word) => alphagram(word) === alphagram(letters));
      expect(anagrams(graphOf(words), letters)).toEqual(plain);
    });
    fc.assert(property, QUICK);
  });

  test("does not backtrack over many stars", () => {
    expect(matches(graphOf(["A".repeat(64)]), `${"*A".repeat(30)}*B`)).toEqual([]);
  });
});
