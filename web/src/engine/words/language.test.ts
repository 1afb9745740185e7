import { expect, test } from "vitest";
import { fold, LANGUAGES, languageOf, spells } from "./language";
import { projectFile } from "./testing";

const folds: [string, string, string][] = JSON.parse(
  projectFile("tests/fixtures/folds.json").toString(),
);

test.each(folds)("in %s, %s folds to %s", (code, typed, folded) => {
  expect(fold(languageOf(code), typed)).toBe(folded);
});

test.each(LANGUAGES)("the $name keyboard has each letter once", (language) => {
  expect([...language.keyboard.join("")].sort().join("")).toBe(language.letters);
  expect(spells(language, fold(language, language.alphabet.toLowerCase()))).toBe(true);
});
