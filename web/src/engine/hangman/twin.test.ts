import { expect, test } from "vitest";
import { projectFile } from "../words/testing";
import { codeAt } from "./chances";
import { Guesser } from "./guesser";
import { LetterModel } from "./letterModel";
import { isWon } from "./match";
import { afterGuess, newSolo, roundOf } from "./solo";
import { KnownWords } from "./words";

interface Fixture {
  pack: string;
  evil: { lives: number; guesses: string; patterns: string[]; won: boolean }[];
  hints: { pattern: string; missed: string; words: string[]; chances: Record<string, number> }[];
}

const fixture: Fixture = JSON.parse(projectFile("tests/fixtures/hangman-cases.json").toString());
const known = new KnownWords(new TextEncoder().encode(fixture.pack));
const guesser = new Guesser(known);

test("the sample of version 1 opens", () => {
  const sample = new KnownWords(projectFile("tests/fixtures/pack-hangman-1.txt"));
  expect(sample.secrets()).toEqual(["CAT", "COT"]);
  expect(sample.ofLength(3)).toEqual([
    { word: "CAT", weight: 100 },
    { word: "COT", weight: 10 },
    { word: "DOG", weight: 1 },
  ]);
});

test.each(fixture.evil)("an evil game answers $guesses as Python does", (expected) => {
  let game = newSolo(known.secrets()[0] as string, { lives: expected.lives, evil: true }, 1);
  const patterns = [...expected.guesses].map((letter) => {
    const { pattern } = roundOf(game);
    game = afterGuess(game, letter, known.secrets());
    return pattern;
  });
  expect([patterns, isWon(roundOf(game))]).toEqual([expected.patterns, expected.won]);
});

test.each(fixture.hints)("$pattern less $missed has Python's candidates and chances", (python) => {
  const { words, chances } = guesser.hint(python, 6, [], 1000);
  expect(words.map(({ candidates }) => candidates.sort().join(" "))).toEqual(python.words);
  for (const [letter, chance] of Object.entries(chances))
    expect(chance).toBeCloseTo(python.chances[letter] ?? 0, 5);
});

test("with enough lives, it finishes words, pairs and phrases that it does not know", () => {
  const [first, second] = known.secrets();
  for (const secret of ["QZ", `${first}${second}`, "IT'S A ZZ-TOP"])
    expect(guesser.play(secret, 26).won).toBe(true);
});

test("any letter can stand beside a hyphen or an apostrophe", () => {
  const { letter, chances } = guesser.hint({ pattern: "_-RAY", missed: "" }, 6);
  expect([letter, Math.min(...Object.values(chances)) > 0]).toEqual(["X", true]);
  expect(guesser.hint({ pattern: "ROCK/'_'/ROLL", missed: "" }, 6).letter).toBe("N");
});

test("a word that it does not know is looked for in the fallback", () => {
  const hint = guesser.hint({ pattern: "ZZ_", missed: "" }, 6, ["ZZQ", "QQQ"]);
  expect(hint).toMatchObject({ letter: "Q", words: [{ candidates: ["ZZQ"] }] });
});

test("the letter model follows the spelling that it counted", () => {
  const model = new LetterModel(["QUIT", "QUIZ", "SQUID", "QUIP", "BAT"]);
  const chances = model.chances("Q_ITS", [..."ABU"]);
  expect(chances[codeAt("U")]).toBeGreaterThan(0.9);
  expect(model.chances(`${"Z".repeat(38)}__`, ["A"])[0]).toBeCloseTo(1);
  expect([..."ABU"].reduce((sum, c) => sum + (chances[codeAt(c)] as number), 0)).toBeCloseTo(1);
});
