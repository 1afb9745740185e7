/** A pattern shows a secret: `_` is a blank, `/` is a space, and `-` and `'` are themselves. */

import { type Language, spells } from "../words/language";

/** The most characters in a secret or a pattern, which is what a small phone can show. */
export const LONGEST = 40;

const WORD = String.raw`'?[\p{Lu}_]+(?:(?:'|'?-'?)[\p{Lu}_]+)*'?`;
const PATTERN = new RegExp(`^${WORD}(?:/${WORD})*$`, "u");

export const isPattern = (text: string): boolean => text.length <= LONGEST && PATTERN.test(text);

export const isSecret = (text: string, language: Language): boolean =>
  spells(language, text.replace(/[ '-]/g, "")) && isPattern(text.replaceAll(" ", "/"));

export const isPhrase = (text: string): boolean => /[ /'-]/.test(text);

export const letterCount = (pattern: string): number => pattern.replace(/[ /'-]/g, "").length;

export const patternOf = (secret: string, guessed: string): string =>
  secret
    .replace(/\p{Lu}/gu, (letter) => (guessed.includes(letter) ? letter : "_"))
    .replace(/ /g, "/");

/** The secret that a pattern with no blanks spells. */
export const secretOf = (pattern: string): string => pattern.replaceAll("/", " ");

export const missesOf = (secret: string, guessed: string): string =>
  [...guessed].filter((letter) => !secret.includes(letter)).join("");

export const unguessed = (guessed: string, { letters }: Language): string[] =>
  [...letters].filter((letter) => !guessed.includes(letter));

/** Matches the words that fit. A blank never hides a letter that has been guessed. */
export const fitting = (pattern: string, guessed: string): RegExp =>
  new RegExp(`^${pattern.replaceAll("_", `[^${guessed.replace(/\P{Lu}/gu, "")}]`)}$`);

/** A number with a bit for each place where a letter falls in a word. It is 0 for a miss. */
export function placesOf(letter: string, word: string): number {
  let places = 0;
  for (let at = word.indexOf(letter); at >= 0; at = word.indexOf(letter, at + 1)) places += 2 ** at;
  return places;
}

/** Typed text without its stops, commas, quotes and stray spaces, and with plain apostrophes. */
export const tidied = (typed: string): string =>
  typed
    .normalize("NFC")
    .replace(/[‘’]/g, "'")
    .replace(/[\s.,…!¡?¿;:"“”„«»]+/g, " ")
    .trim();

/** The blanks for typed word lengths: "3 5" is `___/_____`, and "1-3" is `_-___`. */
export function readLengths(typed: string): string | undefined {
  const pattern = tidied(typed)
    .replace(/\d+/g, (digits) => "_".repeat(Math.min(Number(digits), LONGEST + 1)))
    .replace(/[ /]+/g, "/");
  return isPattern(pattern) && letterCount(pattern) > 1 && !/\p{Lu}/u.test(pattern)
    ? pattern
    : undefined;
}

/** The pattern with one more blank at its end, or with one place fewer. */
export function resized(pattern: string, letters: number): string {
  if (letters > letterCount(pattern)) return `${pattern}_`;
  return pattern.replace(/[/'-]*[\p{Lu}_]'?$/u, "");
}
