import fc from "fast-check";
import { expect, test } from "vitest";
import { hash, toBase64, visible } from "../linkText";
import { ENGLISH, LANGUAGES, languageOf } from "../words/language";
import { projectFile } from "../words/testing";
import { type Entry, setCode, wordSetIn } from "./link";

const samples: Record<string, { language: string; entries: Entry[] }> = JSON.parse(
  projectFile("tests/fixtures/set-words-links-2.json").toString(),
);

test.each(Object.entries(samples))("%s opens, but not once cut or changed", (code, sample) => {
  const set = { ...sample, language: languageOf(sample.language) };
  expect([wordSetIn(code), wordSetIn(`${code}).`), setCode(set)]).toEqual([set, set, code]);
  for (let at = 0; at < code.length; at++) {
    const changed = code.slice(0, at) + (code[at] === "a" ? "b" : "a") + code.slice(at + 1);
    for (const bad of [code.slice(0, at), changed])
      expect(() => wordSetIn(bad)).toThrow("damaged or cut short");
  }
  expect(() => wordSetIn(`3${code.slice(1)}`)).toThrow("newer version");
});

test.each(LANGUAGES)("any clue survives in $name", (language) => {
  const clues = fc.string({ unit: fc.constantFrom(..."aZ@_~ яАЁё\t\n<😀é"), maxLength: 30 });
  const survives = (text: string) => {
    const entries = [{ secret: language.alphabet, clue: visible(text) || undefined }];
    expect(wordSetIn(setCode({ language, entries }))).toEqual({ language, entries });
  };
  fc.assert(fc.property(clues, survives), { seed: 1, numRuns: 30 });
});

test.each([
  ["en", "ELEPHANT", "A large grey animal with a trunk"],
  ["ru", "КРОКОДИЛ", "Большой зелёный хищник из реки Нил"],
  ["pl", "ŻÓŁWIK", "Mały gad, który nosi swój dom"],
])("30 words with clues in %s leave room for a site's address", (code, secret, clue) => {
  const set = { language: languageOf(code), entries: Array(30).fill({ secret, clue }) };
  expect(setCode(set).length).toBeLessThan(1900);
});

test("a whole link that breaks the rules is refused", () => {
  const sealed = (body: string) => `2${body}${hash(body)}`;
  const codeOf = (text: string) => sealed(toBase64(new TextEncoder().encode(text)));
  const texts = [
    "en",
    "en\nКОТ",
    `en\nCAT${"\u0301".repeat(40)}`,
    "en\n<B>",
    `en${"\nCAT".repeat(51)}`,
    `en\nCAT\t${"a".repeat(101)}`,
  ];
  for (const code of [...texts.map(codeOf), sealed("A")])
    expect(() => wordSetIn(code)).toThrow("damaged");
  expect(() => wordSetIn(codeOf("xx\nCAT"))).toThrow("newer version");
});

test("a clue loses what is invisible or turns the text around", () => {
  const entries = [{ secret: "CAT", clue: "\u202ea\u200b \u3164<b>\u2066pet\u0007" }];
  expect(wordSetIn(setCode({ language: ENGLISH, entries })).entries[0]?.clue).toBe("a <b>pet");
});
