/** The shape of each game's `details` in the history of results. */

import * as v from "valibot";
import { STRENGTHS } from "../../engine/jotto/duel";
import type { Details } from "../schema";
import { count, day, guess, type Shapes, word } from "./fields";

const guessing = v.object({
  secret: guess,
  guesses: v.array(guess),
  hard: v.optional(v.boolean()),
  day: v.optional(day),
  strength: v.optional(v.picklist(STRENGTHS)),
});

export const DETAILS: Shapes<Details> = {
  wordle: guessing,
  jotto: guessing,
  hangman: v.object({
    secret: v.optional(word),
    mode: v.picklist(["alone", "friend", "mine"]),
    lives: count,
    evil: v.optional(v.boolean()),
  }),
};
