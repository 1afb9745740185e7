/** A game of "guess my word", as it is stored. */

import { blankNotes, type Notes, noted } from "./notes";

export interface MyWordGame {
  /** When it began; 0 while it is being set up. */
  start: number;
  lives: number;
  notes: Notes;
  /** The notes before each answer, for Undo. */
  earlier: Notes[];
  /** The word that beat the computer, once the player has told it; "" if they would not. */
  told?: string;
}

export const newMyWord = (pattern: string, lives: number): MyWordGame => ({
  start: 0,
  lives,
  notes: blankNotes(pattern),
  earlier: [],
});

export const another = ({ notes, lives }: MyWordGame): MyWordGame =>
  newMyWord(notes.pattern, lives);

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
