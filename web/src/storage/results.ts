/** The history of finished Wordle, Jotto and Hangman games. */

import * as v from "valibot";
import type { Rules } from "../engine/guessing/turns";
import { isWon, type Round, type Seat } from "../engine/hangman/match";
import type { MyWordGame } from "../engine/hangman/myWord";
import { secretOf } from "../engine/hangman/pattern";
import { read, write } from "./database";
import { type GuessingDetails, type Result, type ResultGame, startingWith } from "./schema";
import { DETAILS } from "./shapes/details";

/**
 * Stores a finished game, unless one with its ID is there already. Pages call this each time they
 * show an ending, because a tab can close after the last move is stored and before the result is.
 */
async function save(outcome: Omit<Result, "finished">): Promise<void> {
  const result = { ...outcome, finished: Date.now() };
  await write(`result ${result.game} ${result.id}`, ["results"], async (transaction) => {
    const store = transaction.objectStore("results");
    if (!(await store.count([result.game, result.id]))) await store.put(result);
  });
}

export const recordGuessing = (
  game: Rules["game"],
  id: string,
  won: boolean,
  details: GuessingDetails,
) => save({ game, id, won, guesses: details.guesses.length, details });

/** Replaces a stored game's details with ones that have its scores. */
export const saveScores = (result: Result<Rules["game"]>, details: GuessingDetails) =>
  write(`scores ${result.game} ${result.id}`, ["results"], (transaction) =>
    transaction.objectStore("results").put({ ...result, details }),
  );

export function recordRound(round: Round, seat?: Seat, id = `${round.start}-${seat ?? ""}`) {
  const { pattern, lives, misses, evil } = round;
  const mode = seat ? "friend" : "alone";
  const details = { secret: secretOf(pattern), mode, lives: lives + misses, evil } as const;
  return save({ game: "hangman", id, won: isWon(round), guesses: misses, details });
}

export const recordMyWord = ({ start, notes, lives }: MyWordGame, secret: string) =>
  save({
    game: "hangman",
    id: `${start}-mine`,
    won: notes.missed.length >= lives,
    guesses: notes.missed.length,
    details: { secret: secret || undefined, mode: "mine", lives },
  });

/** The finished games of one kind, oldest first. Details that are damaged are left out. */
export async function results<Game extends ResultGame>(game: Game): Promise<Result<Game>[]> {
  const rows = await read((database) => database.getAll("results", startingWith(game)), []);
  const sound = (details: unknown) => (v.is(DETAILS[game], details) ? details : null);
  return rows
    .map((row) => ({ ...row, game, details: sound(row.details) }))
    .sort((one, other) => one.finished - other.finished);
}
