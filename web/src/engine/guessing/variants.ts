/** The variants of Wordle and Jotto. Each is plain data, so it can be stored or sent to a worker. */

import { ENGLISH, type Language, languageOf } from "../words/language";

export const USUAL_LENGTH = 5;

/** `isPlaced` says whether a reply colours each letter, or only counts the letters that match. */
export const GAMES = {
  wordle: { limit: 6, lengths: [4, 5, 6, 7, 8], isPlaced: true },
  jotto: { limit: Infinity, lengths: [USUAL_LENGTH], isPlaced: false },
};

/** A game, and how it differs from the usual one. A record can be passed as its own rules. */
export interface Rules {
  game: keyof typeof GAMES;
  /** A language's code and a lexicon in it. English has neither, as its lexicons share one list. */
  language?: string;
  lexicon?: string;
  length?: number;
  /** It gives the length, in a record. */
  secret?: string;
  hard?: boolean;
  /** Whether the secret dodges. There is then no limit on guesses. */
  evil?: boolean;
}

export type Variant = ReturnType<typeof variantOf>;

/** The rules in full: `{ game: "wordle", evil: true }` has a length of 5 and no limit. */
export function variantOf(rules: Rules) {
  const { game, language, lexicon, secret, hard = false, evil = false } = rules;
  const length = secret?.length || rules.length || USUAL_LENGTH;
  const { limit, isPlaced } = GAMES[game];
  return { game, language, lexicon, length, hard, evil, isPlaced, limit: evil ? Infinity : limit };
}

/** The rules that choose a language's words. */
export const wordsIn = (language: Language, lexicon?: string) =>
  language === ENGLISH ? {} : { language: language.code, ...(lexicon && { lexicon }) };

/** Like "Spanish, 7 letters", or "" for the usual game. Only games of one name are compared. */
export function variantName(rules: Rules): string {
  const { language, length, evil } = variantOf(rules);
  const letters = length !== USUAL_LENGTH && `${length} letters`;
  return [language && languageOf(language).name, letters, evil && "evil"]
    .filter(Boolean)
    .join(", ");
}
