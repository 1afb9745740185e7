import { expect, test } from "vitest";
import { readPastedGame } from "./pasted";

const GAME = { secret: "TASTE", guesses: ["THESE", "TASTE"] };
const GRID = "🟩⬛⬛🟨🟩\n🟩🟩🟩🟩🟩";
const LINK = "https://example.com/words/#/wordle?puzzle=1fea44190fb";

test.each([
  ["these, taste", undefined],
  ["1. These\r\n2. Taste", undefined],
  ["these:GBBYG taste:ggggg", undefined],
  [`Wordle 1,234 2/6\n\n${GRID}\nthese taste`, false],
  [`these taste\nWordle 1.234 🎉 2/6*\n\n${GRID} #wordle\nSkill 90/99`, true],
  ["Wordle 400 2/6* 🟧⬜️⬜️🟦🟧 ||THESE|| 🟧🟧🟧🟧🟧 ||TASTE||", true],
  [`Anadrome Wordle 2027-01-01 2/6\n\n${GRID}\n${LINK}\nthese taste`, false],
])("%j is read", (text, hard) => {
  expect(readPastedGame({ game: "wordle" }, text, "", [])).toEqual({ ...GAME, hard });
});

test("a lost game takes its secret from the field, or from our own link", () => {
  const lost = { secret: "TASTE", guesses: ["THESE"] };
  expect(readPastedGame({ game: "wordle" }, "🟩⬛⬛🟨🟩 these", " taste ", [])).toEqual(lost);
  expect(readPastedGame({ game: "wordle" }, `🟩⬛⬛🟨🟩 these ${LINK}`, "", [])).toEqual(lost);
});

test("a player's own shared result needs no guesses", () => {
  expect(
    readPastedGame({ game: "wordle" }, `Anadrome Wordle 2/6\n${GRID}\n${LINK}`, "", [GAME]),
  ).toBe(GAME);
});

test.each([
  ["", "Enter at least one guess"],
  ["salet tast", "TAST is not a word of 5 letters"],
  ["слово taste", "СЛОВО is not a word"],
  [`Wordle 1,234 2/6\n${GRID}`, "A grid has no letters"],
  [`${GRID} taste`, "the grid has 2"],
  [`${GRID} crane taste`, "Row 1 is not what CRANE earns if the word is TASTE"],
  ["Wordle 5 X/6 🟩⬛⬛🟨🟩 these", "enter the secret too"],
  ["crane ".repeat(101), "at most 100 guesses"],
])("%j is refused", (text, cause) => {
  expect(() => readPastedGame({ game: "wordle" }, text, "", [GAME])).toThrow(cause);
});
