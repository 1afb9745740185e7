/** The shapes of the fields that stored rows are made of. */

import * as v from "valibot";
import { LONGEST_WORD } from "../../engine/boggle/record";
import { isWord } from "../../engine/guessing/turns";
import { END_OF_TIME } from "../../engine/training/card";
import { alphagram } from "../../engine/words/lookup";

/** A shape for each field of a record. */
export type Shapes<Fields> = { [Name in keyof Fields]: v.GenericSchema<Fields[Name]> };

/** A check that also fails if its test throws. */
export const holds = <Value>(test: (value: Value) => boolean) =>
  v.check((value: Value) => {
    try {
      return test(value);
    } catch {
      return false;
    }
  });

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));

export const count = v.pipe(amount, v.safeInteger());
export const upTo = (most: number) => v.pipe(count, v.maxValue(most));
export const time = v.pipe(amount, v.maxValue(END_OF_TIME));
export const matching = (pattern: RegExp) => v.pipe(v.string(), v.regex(pattern));

export const WORD = new RegExp(`^[A-Z]{1,${LONGEST_WORD}}$`);
export const word = matching(WORD);
/** A Hangman secret. */
export const phrase = matching(new RegExp(`^[A-Z' -]{1,${LONGEST_WORD}}$`));
export const letters = v.pipe(word, v.transform(alphagram));
export const ease = v.pipe(amount, v.minValue(1.3));
export const goals = v.object({ D: count, C: count, B: count, A: count, S: count });

export const guess = v.pipe(v.string(), v.check(isWord));
export const day = matching(/^\d{4}-\d\d-\d\d$/);

export const player = v.object({ id: v.string(), name: v.string(), words: v.array(word) });
