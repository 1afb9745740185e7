/** A game of "guess my word", where the computer asks for letters. */

import * as v from "valibot";
import { language, phrase } from "../fields";
import { headOf, newHead } from "../record";
import { OPTIONS } from "./match";
import { secretOf } from "./pattern";
import { blanked, POSITION, withReply } from "./position";

export const MY_WORD = v.object({
  ...headOf("hangman"),
  mode: v.literal("mine"),
  language,
  lives: OPTIONS.lives,
  /** The position now. */
  notes: POSITION,
  /** The position before each answer, for Undo. */
  earlier: v.array(POSITION),
  /** The word that beat the computer, once the player has told it; "" if they would not. */
  told: v.optional(v.union([v.literal(""), phrase])),
});

export type MyWordGame = v.InferOutput<typeof MY_WORD>;

export const newMyWord = (pattern: string, lives: number, now: number): MyWordGame => ({
  ...newHead("hangman", now),
  mode: "mine",
  lives,
  notes: blanked(pattern),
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
  notes: withReply(game.notes, letter, places),
  earlier: [...game.earlier, game.notes],
});
