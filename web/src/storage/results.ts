/** The history of finished Wordle, Jotto and Hangman games. */

import { read, write } from "./database";
import { type Result, startingWith } from "./schema";

export type { Result };

/** Stores a finished game, unless one with its ID is there already. */
export async function saveResult(result: Result): Promise<void> {
  await write(`result ${result.game} ${result.id}`, ["results"], async (transaction) => {
    const store = transaction.objectStore("results");
    if (!(await store.count([result.game, result.id]))) await store.put(result);
  });
}

/** The finished games of one kind, oldest first. */
export async function results<Details>(game: Result["game"]): Promise<Result<Details>[]> {
  const rows = await read((database) => database.getAll("results", startingWith(game)), []);
  return (rows as Result<Details>[]).sort((one, other) => one.finished - other.finished);
}
