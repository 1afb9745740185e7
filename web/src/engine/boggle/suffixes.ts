/** How English spells a word with an ending. */

import { ENGLISH, languageOf } from "../words/language";

/** Whether these rules hold for a game or a board. They are wrong for every other language. */
export const hasSuffixes = ({ language }: { language?: string }): boolean =>
  languageOf(language) === ENGLISH;

const CONSONANT_Y = /[^AEIOU]Y$/;
const SHORT_ENDING = /(^|[^AEIOU]|QU)[AEIOU][^AEIOUWXY]$/;
const ONE_SYLLABLE = /^([^AEIOU]|QU)*[AEIOU][^AEIOU]$/;

/** The natural spellings, likeliest first: BAKING, BOXES, TRIED, STOPPED. */
export function withSuffix(word: string, suffix: string): string[] {
  if (suffix === "S") return plurals(word);
  return stems(word, suffix).map((stem) => stem + suffix);
}

function plurals(word: string): string[] {
  if (/(S|Z)$/.test(word)) return [`${word}ES`, `${word}${word.at(-1)}ES`];
  if (/(X|SH)$/.test(word)) return [`${word}ES`];
  if (/(CH|O)$/.test(word)) return [`${word}ES`, `${word}S`];
  return [CONSONANT_Y.test(word) ? `${word.slice(0, -1)}IES` : `${word}S`];
}

function stems(word: string, suffix: string): string[] {
  const clipped = word.slice(0, -1);
  const doubled = word + word.at(-1);
  if (CONSONANT_Y.test(word) && suffix[0] !== "I") return [`${clipped}I`, word];
  if (!/^[AEIOUY]/.test(suffix)) return [word];
  if (word.endsWith("IE") && suffix[0] === "I") return [`${word.slice(0, -2)}Y`];
  if (/[EOY]E$/.test(word) && suffix[0] !== "E") return [word];
  if (word.endsWith("E")) return suffix[0] === "E" ? [clipped] : [clipped, word];
  if (word.endsWith("IC")) return [`${word}K`, doubled];
  if (ONE_SYLLABLE.test(word) && SHORT_ENDING.test(word)) return [doubled];
  // Doubling follows stress, which spelling does not show: VISITED, but OMITTED.
  return SHORT_ENDING.test(word) ? [word, doubled] : [word];
}

/** Whether the suffix shortcut takes an entry for an ending. */
export const isSuffix = (entry: string): boolean => entry.length <= 2 || entry === "ING";

/** The last entry with an ending: letter for letter if that is a word, or else naturally spelt. */
export function extend(last: string, suffix: string, words: ReadonlySet<string>): string {
  const natural = withSuffix(last, suffix);
  const literal = last + suffix;
  return [literal, ...natural].find((word) => words.has(word)) ?? natural[0] ?? literal;
}
