/** A game of "guess my word", as it is stored. */

import { recordGame } from "./history";
import { blankNotes, isNotes, isSecret, type Notes } from "./notes";
import { LIVES } from "./options";

export interface Challenge {
  version: 1;
  /** When it began; 0 while it is being set up. */
  start: number;
  lives: number;
  notes: Notes;
  /** The notes before each answer, for Undo. */
  earlier: Notes[];
  /** The word that beat the computer, once the player has told it; "" if they would not. */
  told?: string;
}

export const fresh = (length: number, lives: number): Challenge => ({
  version: 1,
  start: 0,
  lives,
  notes: blankNotes(length),
  earlier: [],
});

export function revive(stored: unknown): Challenge {
  const game = (stored ?? {}) as Challenge;
  const isSound =
    game.version === 1 &&
    Number.isSafeInteger(game.start) &&
    LIVES.includes(game.lives) &&
    Array.isArray(game.earlier) &&
    [game.notes, ...game.earlier].every(isNotes) &&
    (game.told === undefined || game.told === "" || isSecret(game.told));
  return isSound ? game : fresh(7, 6);
}

export const another = ({ notes, lives }: Challenge): Challenge =>
  fresh(notes.pattern.length, lives);

export const undone = (game: Challenge): Challenge => ({
  ...game,
  notes: game.earlier.at(-1) ?? game.notes,
  earlier: game.earlier.slice(0, -1),
});

export function record({ start, notes, lives }: Challenge, secret: string): void {
  const misses = notes.missed.length;
  recordGame(`${start}-mine`, misses >= lives, misses, {
    secret: secret || undefined,
    mode: "mine",
    lives,
  });
}
