import { expect, test } from "vitest";
import { projectFile } from "../words/testing";
import { type PlayedGame, readPastedGame, SQUARES } from "./pasted";
import { linkCode } from "./puzzles";

const SHARES = JSON.parse(projectFile("tests/fixtures/shares.json").toString());
const GAME = { secret: "TASTE", guesses: ["THESE", "TASTE"] };
const GRID = "🟩⬛⬛🟨🟩\n🟩🟩🟩🟩🟩";
const LINK = "https://example.com/words/#/wordle?puzzle=";

const read = (text: string, secret = "", language?: string) =>
  readPastedGame({ game: "wordle", language }, text, secret, [GAME]);

test("the squares are Python's", () => {
  const squares = Object.entries(SQUARES).map(([colour, marks]) => [colour, [...marks]]);
  expect(Object.fromEntries(squares)).toEqual(SHARES.squares);
});

test.each<{ text: string; secret: string; game?: PlayedGame; error?: string }>(SHARES.cases)(
  "$text is read as in Python",
  ({ text, secret, game, error }) => {
    if (game) expect(read(text, secret)).toMatchObject(game);
    else expect(() => read(text, secret)).toThrow(error);
  },
);

test("a star in the title means hard mode", () => {
  const titles = ["", "Wordle 1 2/6", "Wordle 1 2/6*", "Anadrome Wordle 2/6* with 2 hints"];
  const modes = titles.map((title) => read(`${title}\n${GRID}\nthese taste`).hard);
  expect(modes).toEqual([undefined, false, true, true]);
});

test("the words give the length, and fold in the language", () => {
  expect(read("Wordle 9 1/6\n🟩🟩🟩🟩🟩🟩\nseñóra", "", "es").secret).toBe("SEÑORA");
  expect(read("ёлка стол", "", "ru").guesses).toEqual(["ЁЛКА", "СТОЛ"]);
  expect(read("Käse", "", "de").secret).toBe("KAESE");
});

test("a lost game takes its secret from our own link, of either version", () => {
  for (const [secret, guess] of ["TASTE THESE", "GARDEN SILVER"].map((pair) => pair.split(" "))) {
    const text = `${guess} ${LINK}${linkCode({ secret: secret as string })}`;
    expect(read(text)).toEqual({ secret, guesses: [guess] });
  }
});

test("a player's own shared result needs no guesses", () => {
  expect(read(`Anadrome Wordle 2/6\n${GRID}\n${LINK}${linkCode(GAME)}`)).toBe(GAME);
});

test.each([
  ["слово taste", "СЛОВО is not a word in English"],
  ["crane ".repeat(101), "at most 100 guesses"],
])("%j is refused", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});
