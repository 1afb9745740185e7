/**
 * A copy of each game on its way to the database. A transaction takes a few turns of the event
 * loop, in which a page can be killed; local storage is written at once.
 */

import type { GameRecord } from "../engine/boggle/record";
import { attempt } from "./attempt";

const PREFIX = "anadrome/journal/1/";

/** Notes a game, and returns a function that strikes the note out unless there is a newer one. */
export function journal(game: GameRecord): () => void {
  const [name, note] = [PREFIX + game.key, JSON.stringify(game)];
  attempt(() => localStorage.setItem(name, note));
  return () => attempt(() => localStorage.getItem(name) === note && localStorage.removeItem(name));
}

/** The games whose notes were never struck out. A damaged note is thrown away. */
export function journalled(): GameRecord[] {
  const notes = attempt(() => Object.entries(localStorage)) ?? [];
  return notes.flatMap(([name, note]) => {
    if (!name.startsWith(PREFIX)) return [];
    const game = attempt(() => JSON.parse(note));
    if (name === PREFIX + game?.key && Array.isArray(game.entries)) return [game];
    localStorage.removeItem(name);
    return [];
  });
}
