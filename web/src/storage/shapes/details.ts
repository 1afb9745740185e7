/** What a finished game's result holds besides its outcome. */

import * as v from "valibot";
import { STRENGTHS } from "../../engine/guessing/jotto";
import type { Details } from "../schema";
import { count, day, guess, type Shapes, word } from "./fields";

const hunt = v.object({
  secret: guess,
  guesses: v.array(guess),
  hard: v.optional(v.boolean()),
  day: v.optional(day),
  strength: v.optional(v.picklist(STRENGTHS)),
});

export const DETAILS: Shapes<Details> = {
  wordle: hunt,
  jotto: hunt,
  hangman: v.object({
    secret: v.optional(word),
    mode: v.picklist(["alone", "friend", "mine"]),
    lives: count,
    evil: v.optional(v.boolean()),
  }),
};
