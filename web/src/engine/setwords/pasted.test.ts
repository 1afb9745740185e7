import { expect, test } from "vitest";
import { ENGLISH, languageOf } from "../words/language";
import { faultOf, readList } from "./pasted";

const read = (text: string) =>
  readList(text).entries.map(({ secret, clue }) => (clue ? `${secret}|${clue}` : secret));

test.each([
  "otter\nbadger\nweasel",
  "\ufeffotter\r\n\r\n  badger \r\nweasel\r\n",
  "1. otter\n2) badger\n(3) weasel",
  "1 otter\n2 - badger\n3.weasel",
  "1.\totter\n2.\tbadger\n10.\tweasel",
  "- otter\n• badger\n* weasel",
  "\uf0b7\totter\n\uf0b7\tbadger\n\uf0b7\tweasel",
  "otter, badger,weasel,",
  "otter; badger; weasel",
  "otter, badger,\nweasel",
  "otter\tbadger\tweasel",
  "1. otter, 2. badger, 3. weasel",
  '"otter","badger","weasel"',
  "Word\notter\nbadger\nweasel",
  "1. otter 2. badger 3. weasel",
  "1. otter\t2. badger\n3. weasel",
  "Week 12 spellings\n1. otter\n2. badger\n3. weasel",
  "Week 3 spellings:\notter\nbadger\nweasel",
])("%j is three words", (text) => expect(read(text)).toEqual(["otter", "badger", "weasel"]));

test.each([
  "otter: wet, sleek\nice cream: a cold treat",
  "1. otter - wet, sleek\n2. ice cream – a cold treat",
  "otter = wet, sleek\nice cream—a cold treat",
  "otter (wet, sleek), ice cream (a cold treat)",
  "otter\twet, sleek\nice cream\ta cold treat\t",
  'otter\t"wet,\nsleek"\nice cream\ta cold treat',
  'Word,Clue\notter,"wet, sleek"\nice cream,a cold treat',
  "#\tword\tdefinition\n1\totter\twet, sleek\n2\tice cream\ta cold treat",
  "No.,Word,Clue\n1,otter,wet, sleek\n2,ice cream,a cold treat",
  "Слово;Подсказка\notter;wet, sleek\nice cream;a cold treat",
  "otter:\twet, sleek\nice cream -\ta cold treat",
  "otter: wet, sleek; ice cream: a cold treat",
  "otter- wet, sleek\nice cream- a cold treat",
  "Clue,Word\nwet, sleek,otter\na cold treat,ice cream",
  "No.\tPista\tPalabra\n1\twet, sleek\totter\n2\ta cold treat\tice cream",
  "otter, wet, sleek\nice cream, a cold treat",
  "ot\u200bter: \u202ewet, sleek\nice\u00a0cream: a cold treat",
])("%j is two words with clues", (text) =>
  expect(read(text)).toEqual(["otter|wet, sleek", "ice cream|a cold treat"]),
);

test.each([
  ["word\nwork", ["word", "work"]],
  ["word: a unit\nclue: a help", ["word|a unit", "clue|a help"]],
  ["Word,Clue\ncat,pet\ndog,", ["cat|pet", "dog"]],
  ["cat: a pet, dog: it barks", ["cat|a pet", "dog|it barks"]],
  ['x-ray\t"the ""X"" is 10: ten"', ['x-ray|the "X" is 10: ten']],
  ["cat: it purrs; it hunts; it naps\ndog", ["cat|it purrs; it hunts; it naps", "dog"]],
  ["cat,a pet (small)\ndog,a pet (large)", ["cat|a pet (small)", "dog|a pet (large)"]],
  ["cat\ta pet\n\tit barks", ["cat|a pet", "|it barks"]],
  ["cat\n1984\ndog", ["cat", "1984", "dog"]],
  ["cat, a pet; it purrs\ndog, a pal; it barks", ["cat|a pet; it purrs", "dog|a pal; it barks"]],
  ["cat; a pet, small\ndog; a pal, big", ["cat|a pet, small", "dog|a pal, big"]],
  ["cat: a pet, small\ndog: a pal; big", ["cat|a pet, small", "dog|a pal; big"]],
  ["1. cat\n1. dog", ["cat", "dog"]],
  ["", []],
])("%j is read as %j", (text, entries) => expect(read(text)).toEqual(entries));

test("a heading is named", () => expect(readList("Word,Clue\na,b").heading).toBe("Word, Clue"));

test.each([
  ["wordle", "Café!", undefined],
  ["wordle", "cat", "4 letters or more"],
  ["wordle", "crocodile", "9 characters, and the most is 8"],
  ["wordle", "x-ray", "one word"],
  ["hangman", "it’s an x-ray", undefined],
  ["hangman", "r2d2", "“2” is not a letter in English"],
  ["hangman", "кот", "“К” is not a letter in English"],
  ["hangman", "a--b", "out of place"],
  ["hangman", "a".repeat(41), "the most is 40"],
] as const)("in %s, %s has the fault %s", (game, secret, fault) =>
  expect(faultOf({ secret }, game, ENGLISH)).toEqual(fault && expect.stringContaining(fault)),
);

test("a word is measured as it is folded, and a long clue is refused", () => {
  expect(faultOf({ secret: "Süß" }, "wordle", languageOf("de"))).toBeUndefined();
  expect(faultOf({ secret: "cat", clue: "a".repeat(101) }, "hangman", ENGLISH)).toMatch("100");
});
