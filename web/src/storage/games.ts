/** The history of Boggle games, the one being played included. */

import { type GameRecord, mergeGames } from "../engine/boggle/record";
import { changes, read, write } from "./database";
import type { Database } from "./schema";
import { journal, journalled } from "./webStorage";

/** Goes up when another tab, an import or a deletion changes the history. */
export const gamesChanged = changes.games;

/** Stores a game, and returns it with any words that another tab has added. */
export async function saveGame(game: GameRecord): Promise<GameRecord> {
  const deleteCopy = game.entries.length ? journal(game) : undefined;
  const saved = await write(`game ${game.key}`, ["games"], async (transaction) => {
    const games = transaction.objectStore("games");
    const stored = await games.get(game.key);
    const merged = stored ? mergeGames(stored, game) : game;
    await games.put(merged);
    return merged;
  });
  if (saved) deleteCopy?.();
  return saved ?? game;
}

/** Games that a closed page left in the journal are saved before any game is read. */
const recovered = Promise.all(journalled().map(saveGame));

const readGames = <Found>(query: (database: Database) => Promise<Found>, fallback: Found) =>
  recovered.then(() => read(query, fallback));

/** Deletes a game, unless some tab has played a word in it. */
export async function discardUnplayed(key: string): Promise<void> {
  await write(`discard ${key}`, ["games"], async (transaction) => {
    const games = transaction.objectStore("games");
    if ((await games.get(key))?.entries.length === 0) await games.delete(key);
  });
}

export async function deleteGame(key: string): Promise<void> {
  await write(`game ${key}`, ["games"], (transaction) =>
    transaction.objectStore("games").delete(key),
  );
}

export const loadGame = (key: string): Promise<GameRecord | undefined> =>
  readGames((database) => database.get("games", key), undefined);

/** The newest games, or the newest before some game, newest first. */
export function recentGames(count: number, before?: GameRecord): Promise<GameRecord[]> {
  return readGames(async (database) => {
    // Each step of a cursor is slow, so use it only to find the oldest game wanted.
    const byStart = database.transaction("games").store.index("start");
    const end = before ? [before.start, before.key] : [Infinity];
    const newest = await byStart.openKeyCursor(IDBKeyRange.upperBound(end, true), "prev");
    if (!newest || count < 1) return [];
    const oldest = count > 1 ? await newest.advance(count - 1) : newest;
    const range = IDBKeyRange.bound(oldest?.key ?? [-Infinity], end, false, true);
    return (await byStart.getAll(range)).reverse();
  }, []);
}

export const countGames = (): Promise<number> =>
  readGames((database) => database.count("games"), 0);

/** Every game with that ID, oldest first. */
export const gamesWithId = (id: string): Promise<GameRecord[]> =>
  readGames((database) => database.getAllFromIndex("games", "id", id), []);

export const hasPlayed = (id: string): Promise<boolean> =>
  readGames(async (database) => (await database.countFromIndex("games", "id", id)) > 0, false);
