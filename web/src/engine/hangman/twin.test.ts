import { expect, test } from "vitest";
import { ENGLISH, languageOf } from "../words/language";
import { projectFile } from "../words/testing";
import { Alphabet } from "./chances";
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
const guesser = new Guesser(known, ENGLISH);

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
  const alphabet = new Alphabet(ENGLISH);
  const model = new LetterModel(["QUIT", "QUIZ", "SQUID", "QUIP", "BAT"], alphabet);
  const chances = model.chances("Q_ITS", [..."ABU"]);
  expect(alphabet.chanceOf("U", chances)).toBeGreaterThan(0.9);
  expect(model.chances(`${"Z".repeat(38)}__`, ["A"])[0]).toBeCloseTo(1);
  expect([..."ABU"].reduce((sum, c) => sum + alphabet.chanceOf(c, chances), 0)).toBeCloseTo(1);
});

test("a word that was guessed and was wrong is no candidate", () => {
  const position = { pattern: "ZZ_", missed: "", wrongWords: ["ZZQ"] };
  expect(guesser.hint(position, 6, ["ZZQ", "ZZX"]).words[0]?.candidates).toEqual(["ZZX"]);
});

test.each(["es", "pl", "ru"].map(languageOf))(
  "in $name, chances are plain counts, and any word is found",
  (language) => {
    const { letters } = language;
    const letterAt = (at: number) => letters.charAt(at % letters.length);
    const words = [...letters].map(
      (first, at) => first + [2, 3, 5, 7].map((step) => letterAt(step * at + 1)).join(""),
    );
    const lengths = [
      ...Array(8).fill(""),
      words.map((word) => `a${word}`).join(""),
      "A".repeat(words.length),
    ];
    const file = new TextEncoder().encode(["hangman 1", words.join(" "), ...lengths].join("\n"));
    const player = new Guesser(new KnownWords(file), language);
    const { chances } = player.hint({ pattern: "_____", missed: "" }, 6);
    for (const letter of letters)
      expect(chances[letter]).toBeCloseTo(
        words.filter((word) => word.includes(letter)).length / words.length,
      );
    for (const secret of [words.at(-1) as string, `${letters.slice(-3)}-${letters.slice(0, 2)}`])
      expect(player.play(secret, letters.length).won).toBe(true);
  },
);
