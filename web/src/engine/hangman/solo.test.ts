import { expect, test } from "vitest";
import { projectFile } from "../words/testing";
import { codeOf, secretIn } from "./link";
import { isWon, positionOf } from "./match";
import { readLengths, resized, tidied } from "./pattern";
import { afterGuess, newSolo, roundOf } from "./solo";

const play = (secret: string, guesses: string[], evil = false, secrets: string[] = []) =>
  roundOf(
    guesses.reduce(
      (game, guess) => afterGuess(game, guess, secrets),
      newSolo(secret, { lives: 3, evil }, 1),
    ),
  );

test("a wrong letter or word costs a life, and a repeat costs nothing", () => {
  const round = play("IT'S HOT", ["T", "X", "X", "IT'S COT", "IT'S COT"]);
  expect(round).toMatchObject({ pattern: "_T'_/__T", lives: 1, misses: 2, guesses: "TX" });
  expect(positionOf(round)).toMatchObject({ missed: "X", wrongWords: ["IT'S COT"] });
  expect(play("КТО-ТО", [..."ТЁ"])).toMatchObject({ pattern: "_Т_-Т_", misses: 1 });
  expect(isWon(play("IT'S HOT", ["IT'S HOT", "X", "Y", "Z"]))).toBe(true);
  expect(play("CAT", [..."XYZC"])).toMatchObject({ pattern: "CAT", lives: 0, guesses: "XYZ" });
});

test("an evil game calls a word wrong while another fits", () => {
  const round = play("CAT", ["CAT", "BAT", "HAT"], true, ["BAT", "CAT", "HAT"]);
  expect(round).toMatchObject({ pattern: "HAT", lives: 1 });
});

test("typed secrets and word lengths are read, or refused", () => {
  expect(tidied(" it’s,  a café! ")).toBe("it's a café");
  expect(tidied("¡An\u0303o más!")).toBe("Año más");
  expect(["3 2", "1-3, 2’1", "1", "3 0 ", "ice", "99999999999"].map(readLengths)).toEqual([
    "___/__",
    "_-___/__'_",
    ...Array(4),
  ]);
  expect([resized("__/_", 2), resized("__/_", 4)]).toEqual(["__", "__/__"]);
});

const links: Record<string, string> = JSON.parse(
  projectFile("tests/fixtures/hangman-links-1.json").toString(),
);

test.each(Object.entries(links))("the link %s opens, but not once it is cut", (code, secret) => {
  expect([secretIn(code), secretIn(code.toUpperCase()), codeOf(secret)]).toEqual([
    secret,
    secret,
    code,
  ]);
  for (let end = 0; end < code.length; end++) expect(secretIn(code.slice(0, end))).toBeUndefined();
});
