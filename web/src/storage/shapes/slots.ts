/** A slot is a named value that survives a reload. These are their names and shapes. */

import * as v from "valibot";
import type { TableGame } from "../../engine/boggle/table";
import { puzzleSecret } from "../../engine/guessing/puzzles";
import { LENGTH, type Notes } from "../../engine/guessing/turns";
import { LIVES, type Options } from "../../engine/hangman/match";
import type { MyWordGame } from "../../engine/hangman/myWord";
import type { AssistNotes } from "../../engine/hangman/notes";
import { isPattern } from "../../engine/hangman/pattern";
import type { Solo } from "../../engine/hangman/solo";
import { type Duel, STRENGTHS, type Strength } from "../../engine/jotto/duel";
import type { Placement } from "../../engine/training/placement";
import { isConsistent, type WordleGame } from "../../engine/wordle/game";
import { count, day, guess, matching, phrase, player, type Shapes, upTo, word } from "./fields";

export interface Slots {
  "boggle/placement": Placement;
  "boggle/placing": Omit<Placement, "at">;
  "boggle/read": boolean;
  "boggle/table": TableGame;
  "wordle/random": WordleGame;
  "wordle/daily": WordleGame;
  "wordle/shared": WordleGame;
  "wordle/hard": boolean;
  "wordle/assist": Notes;
  "jotto/duel": Duel;
  "jotto/strength": Strength;
  "jotto/assist": Notes;
  "hangman/options": Options;
  "hangman/play": Solo;
  "hangman/shared": Solo;
  "hangman/mine": MyWordGame;
  "hangman/assist": AssistNotes;
}

const coloured = v.object({ guess, reply: matching(new RegExp(`^[GYB]{${LENGTH}}$`)) });
const counted = v.object({ guess, reply: upTo(LENGTH) });
const puzzle = v.pipe(
  v.string(),
  v.check((code) => puzzleSecret(code) !== undefined),
);
const progress = { puzzle, won: v.boolean(), secret: v.nullable(guess) };
const strength = v.picklist(STRENGTHS);

const wordle = v.pipe(
  v.object({
    ...progress,
    id: v.string(),
    turns: v.array(coloured),
    hard: v.boolean(),
    day: v.optional(day),
  }),
  v.check((game) => isConsistent(game)),
);

const duel = v.object({
  ...progress,
  started: count,
  strength,
  own: v.nullable(guess),
  turns: v.array(counted),
  theirs: v.array(counted),
  computer: v.picklist(["hunting", "found", "stumped"]),
  pad: v.record(matching(/^[A-Z]$/), v.picklist(["out", "in"])),
});

const lives = v.picklist(LIVES);
const letterNotes = v.object({
  pattern: v.pipe(v.string(), v.minLength(2), v.check(isPattern)),
  missed: matching(/^[A-Z]{0,26}$/),
});

const solo = v.object({
  start: count,
  secret: phrase,
  lives,
  evil: v.boolean(),
  guesses: v.array(phrase),
  gaveUp: v.boolean(),
});

const challenge = v.object({
  start: count,
  lives,
  notes: letterNotes,
  earlier: v.array(letterNotes),
  told: v.optional(v.union([v.literal(""), phrase])),
});

export const SLOTS: Shapes<Slots> = {
  "boggle/placement": v.object({ at: count, words: v.array(word), found: v.array(word) }),
  "boggle/placing": v.object({ words: v.array(word), found: v.array(word) }),
  "boggle/read": v.boolean(),
  "boggle/table": v.object({
    board: v.string(),
    seconds: count,
    ends: v.nullable(count),
    lists: v.array(v.object({ name: v.string(), text: v.string() })),
    earlier: v.optional(v.array(v.array(player))),
  }),
  "wordle/random": wordle,
  "wordle/daily": wordle,
  "wordle/shared": wordle,
  "wordle/hard": v.boolean(),
  "wordle/assist": v.object({ turns: v.array(coloured), pending: v.nullable(coloured) }),
  "jotto/duel": duel,
  "jotto/strength": strength,
  "jotto/assist": v.object({
    turns: v.array(counted),
    pending: v.nullable(counted),
    found: v.optional(v.boolean()),
  }),
  "hangman/options": v.object({ lives, evil: v.boolean() }),
  "hangman/play": solo,
  "hangman/shared": solo,
  "hangman/mine": challenge,
  "hangman/assist": v.object({ ...letterNotes.entries, lives: count }),
};
