/**
 * Languages: each one's letters, and how typed text folds into them. They are built in from
 * Python's table, and not read from the pack, so that a stored game opens without its lexicon.
 */

import table from "../../../../src/anadrome/lexicon/data/languages.json";

export interface Language {
  /** Like "es". */
  code: string;
  /** In English, like "Spanish". */
  name: string;
  /** Its capitals, in the order that its speakers list them. */
  alphabet: string;
  /** The same in the order that words sort in. A letter's number is its index here. */
  letters: string;
  /** The rows of its usual keyboard. */
  keyboard: string[];
  /** Whether an accented letter that the alphabet lacks is read as the plain one. */
  dropsAccents: boolean;
  /** How to write the letters that do not just lose an accent, like Œ as OE. */
  spellings: Record<string, string | undefined>;
  /** Whether Boggle's Q tile is Qu. */
  hasQu: boolean;
}

export const LANGUAGES: Language[] = table.languages.map((row) => ({
  ...row,
  letters: [...row.alphabet].sort().join(""),
  spellings: { ...table.plainSpellings, ...row.spellings },
}));

export const ENGLISH = LANGUAGES[0] as Language;

/** The language with a code. What names no language is in English. */
export const languageOf = (code?: string): Language =>
  LANGUAGES.find((language) => language.code === code) ?? ENGLISH;

/** What the screens call a lexicon: "Spanish" for `es`. English has several, like EN and ENABLE. */
export function lexiconTitle(name: string): string {
  const language = languageOf(name);
  return language === ENGLISH ? name.toUpperCase() : language.name;
}

/** Text in capitals, spelt in the alphabet where it can be. Other characters stay. */
export function fold({ alphabet, dropsAccents, spellings }: Language, text: string): string {
  const plain = (letter: string) =>
    alphabet.includes(letter) || !dropsAccents
      ? letter
      : (spellings[letter] ?? letter.normalize("NFKD").replace(/\p{M}/gu, ""));
  return [...text.normalize("NFC").toUpperCase()].map(plain).join("");
}

/** Whether folded text is one or more of the alphabet's letters, and nothing else. */
export const spells = ({ alphabet }: Language, text: string): boolean =>
  text !== "" && [...text].every((letter) => alphabet.includes(letter));
