/** A game of "guess my word", where the computer asks for letters. */

import * as v from "valibot";
import { language, phrase } from "../fields";
import { headOf, newHead } from "../record";
import { OPTIONS } from "./match";
import { blankNotes, NOTES, noted } from "./notes";
import { secretOf } from "./pattern";

export const MY_WORD = v.object({
  ...headOf("hangman"),
  mode: v.literal("mine"),
  language,
  lives: OPTIONS.lives,
  notes: NOTES,
  /** The notes before each answer, for Undo. */
  earlier: v.array(NOTES),
  /** The word that beat the computer, once the player has told it; "" if they would not. */
  told: v.optional(v.union([v.literal(""), phrase])),
});

export type MyWordGame = v.InferOutput<typeof MY_WORD>;

export const newMyWord = (pattern: string, lives: number, now: number): MyWordGame => ({
  ...newHead("hangman", now),
  mode: "mine",
  lives,
  notes: blankNotes(pattern),
  earlier: [],
});

/** The player's word, or "" if they kept it secret. It is undefined until the game is over. */
export const wordOf = ({ told, notes: { pattern } }: MyWordGame): string | undefined =>
  told ?? (pattern.includes("_") ? undefined : secretOf(pattern));

export const undone = (game: MyWordGame): MyWordGame => ({
  ...game,
  notes: game.earlier.at(-1) ?? game.notes,
  earlier: game.earlier.slice(0, -1),
});

/** The game once the player has said where a letter is. */
export const answered = (game: MyWordGame, letter: string, places: number[]): MyWordGame => ({
  ...game,
  notes: noted(game.notes, letter, places),
  earlier: [...game.earlier, game.notes],
});
