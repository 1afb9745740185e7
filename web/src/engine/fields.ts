/** The schemas of the fields that stored data is made of. */

import * as v from "valibot";
import { LANGUAGES } from "./words/language";

export const LONGEST_WORD = 64;

/** The last moment that a Date can hold, in ms since 1970. */
export const END_OF_TIME = 8.64e15;

/** A check that also fails if its test throws. */
export const holds = <Value>(test: (value: Value) => boolean) =>
  v.check((value: Value) => {
    try {
      return test(value);
    } catch {
      return false;
    }
  });

export const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
export const count = v.pipe(amount, v.safeInteger());
export const upTo = (most: number) => v.pipe(count, v.maxValue(most));
/** In ms: since 1970, unless it is a length of time. */
export const time = v.pipe(amount, v.maxValue(END_OF_TIME));
export const matching = (pattern: RegExp) => v.pipe(v.string(), v.regex(pattern));
export const day = matching(/^\d{4}-\d\d-\d\d$/);

/** Every letter of every language. */
const LETTERS = [...new Set(LANGUAGES.flatMap(({ alphabet }) => [...alphabet]))].join("");

/** A language's code. A record in English has none. */
export const language = v.optional(v.picklist(LANGUAGES.map(({ code }) => code)));

export const WORD = new RegExp(`^[${LETTERS}]{1,${LONGEST_WORD}}$`);
export const word = matching(WORD);
/** A Hangman secret. */
export const phrase = matching(new RegExp(`^[${LETTERS}' -]{1,${LONGEST_WORD}}$`));

export const LEXICON_NAME = /^[a-z0-9][a-z0-9_-]{0,31}$/;
export const lexicon = matching(LEXICON_NAME);
