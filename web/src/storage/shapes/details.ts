/** The shape of each game's `details` in the history of results. */

import * as v from "valibot";
import { STRENGTHS } from "../../engine/jotto/duel";
import type { Details } from "../schema";
import { count, day, guess, phrase, type Shapes, upTo } from "./fields";

const guessing = v.object({
  secret: guess,
  guesses: v.array(guess),
  hard: v.optional(v.boolean()),
  day: v.optional(day),
  strength: v.optional(v.picklist(STRENGTHS)),
  scores: v.optional(v.object({ skill: upTo(100), luck: upTo(100) })),
});

export const DETAILS: Shapes<Details> = {
  wordle: guessing,
  jotto: guessing,
  hangman: v.object({
    secret: v.optional(phrase),
    mode: v.picklist(["alone", "friend", "mine"]),
    lives: count,
    evil: v.optional(v.boolean()),
  }),
};
