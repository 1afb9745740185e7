/**
 * A copy of each game on its way to the database. A transaction takes a few turns of the event
 * loop, in which a page can be killed; local storage is written at once.
 */

import type { GameRecord } from "../engine/boggle/record";

const PREFIX = "anadrome/journal/1/";

/** Notes a game, and returns a function that strikes the note out unless there is a newer one. */
export function journal(game: GameRecord): () => void {
  const [name, note] = [PREFIX + game.key, JSON.stringify(game)];
  ifAllowed(() => localStorage.setItem(name, note));
  return () =>
    ifAllowed(() => localStorage.getItem(name) === note && localStorage.removeItem(name));
}

export function journalled(): GameRecord[] {
  const notes = ifAllowed(() => Object.entries(localStorage)) ?? [];
  return notes.flatMap(([name, note]) =>
    name.startsWith(PREFIX) ? (ifAllowed(() => JSON.parse(note)) ?? []) : [],
  );
}

function ifAllowed<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined; // it is full or blocked, and the database will tell of that
  }
}
