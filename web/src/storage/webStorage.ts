/**
 * The few things kept in local and session storage. Those are written at once, whereas a page can
 * be closed before a database transaction ends.
 */

import type { GameRecord } from "../engine/boggle/record";

const VISITED = "anadrome/visited";
const BOGGLE = "anadrome/tab/1/boggle";
const JOURNAL = "anadrome/journal/1/";

/** Returns undefined if storage is full or blocked. The database will tell the player about it. */
export function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Records this visit, and returns whether it is the first. */
export function recordVisit(): boolean {
  const isFirst = attempt(() => localStorage.getItem(VISITED)) === null;
  attempt(() => localStorage.setItem(VISITED, "true"));
  return isFirst;
}

/** The Boggle game that this tab is playing, so that a reload can carry on with it. */
interface Playing {
  key: string;
  elapsed: number;
  paused: boolean;
  /** The last word entered, which a suffix would extend. */
  last: string;
}

export function recallPlaying(): Playing | undefined {
  const note = attempt(() => JSON.parse(sessionStorage.getItem(BOGGLE) ?? ""));
  const areText = [note?.key, note?.last].every((field) => typeof field === "string");
  return areText && Number.isFinite(note.elapsed) ? note : undefined;
}

export function rememberPlaying(note: Playing): void {
  attempt(() => sessionStorage.setItem(BOGGLE, JSON.stringify(note)));
}

/**
 * Keeps a copy of a game until the database has it. Returns a function that deletes the copy,
 * unless a newer one has replaced it.
 */
export function journal(game: GameRecord): () => void {
  const [name, copy] = [JOURNAL + game.key, JSON.stringify(game)];
  attempt(() => localStorage.setItem(name, copy));
  return () => attempt(() => localStorage.getItem(name) === copy && localStorage.removeItem(name));
}

/** The games that never reached the database. A damaged copy is deleted. */
export function journalled(): GameRecord[] {
  const items = attempt(() => Object.entries(localStorage)) ?? [];
  return items.flatMap(([name, copy]) => {
    if (!name.startsWith(JOURNAL)) return [];
    const game = attempt(() => JSON.parse(copy));
    if (name === JOURNAL + game?.key && Array.isArray(game.entries)) return [game];
    localStorage.removeItem(name);
    return [];
  });
}
