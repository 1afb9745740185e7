/** The records of every game, finished or not. History, Stats and streaks are queries on them. */

import { type BoggleGame, isBlank } from "../engine/boggle/record";
import { type GameName, type GameRecord, mergeRecords, type RecordOf } from "../engine/games";
import { isDeleted } from "../engine/record";
import { announce, changes, read, write } from "./database";
import { type Database, startingWith } from "./schema";
import { journal, journalled } from "./webStorage";

/** Goes up when anything changes a record, apart from the game that this tab is playing. */
export const gamesChanged = changes.games;

/** Stores a game, and returns it with what other tabs have added. A failed write is retried. */
export async function saveGame<Game extends GameRecord>(game: Game): Promise<Game> {
  const clearJournal = game.game === "boggle" && isBlank(game) ? undefined : journal(game);
  const saved = await write(`game ${game.key}`, ["games"], async (transaction) => {
    const games = transaction.objectStore("games");
    const merged = mergeRecords(((await games.get(game.key)) as Game) ?? game, game);
    await games.put(merged);
    return merged;
  });
  if (saved) clearJournal?.();
  return saved ?? game;
}

/** Stores a change to a game that is not being played, and has the open views show it. */
export async function amendGame(game: GameRecord): Promise<void> {
  await saveGame(game);
  announce(["games"]);
}

/** Deletes a game. Returns a function that brings it back. */
export function deleteGame(game: GameRecord): () => void {
  const deletions = game.deletions + (isDeleted(game) ? 0 : 1);
  amendGame({ ...game, deletions });
  return () => amendGame({ ...game, deletions: deletions + 1 });
}

/** Erases a Boggle game that no tab has played in. It was never exported, so it cannot return. */
export async function discardIfBlank(key: string): Promise<void> {
  await write(`discard ${key}`, ["games"], async (transaction) => {
    const games = transaction.objectStore("games");
    const game = await games.get(key);
    if (game?.game === "boggle" && isBlank(game)) await games.delete(key);
  });
}

/** Games that a closed page left in the journal are saved before any game is read. */
const recovered = Promise.all(journalled().map(saveGame));

const readGames = <Found>(query: (database: Database) => Promise<unknown>, fallback: Found) =>
  recovered.then(() => read(query, fallback) as Promise<Found>);

// The queries below find deleted games too, because one still makes a later attempt a replay.

export const loadBoggleGame = (key: string) =>
  readGames<BoggleGame | undefined>(async (database) => {
    const game = await database.get("games", key);
    return game?.game === "boggle" ? game : undefined;
  }, undefined);

/** Every game of one kind, oldest first. */
export const allGames = <Game extends GameName>(game: Game) =>
  readGames<RecordOf<Game>[]>(
    (all) => all.getAllFromIndex("games", "game", startingWith(game)),
    [],
  );

/** The newest games of one kind or of all, or the newest before some game, newest first. */
export function recentGames<Game extends GameName>(
  game: Game | undefined,
  count: number,
  before?: GameRecord,
) {
  return readGames<RecordOf<Game>[]>(async (database) => {
    const index = database.transaction("games").store.index(game ? "game" : "start");
    const prefix = game ? [game] : [];
    const end = [...prefix, ...(before ? [before.start, before.key] : [Infinity])];
    const since = (start: unknown) => IDBKeyRange.bound(start, end, false, true);
    // Each step of a cursor is slow, so use it only to find the oldest game wanted.
    const newest = await index.openKeyCursor(since(prefix), "prev");
    const oldest = count > 1 ? await newest?.advance(count - 1) : newest;
    return (await index.getAll(since(oldest?.key ?? prefix))).reverse();
  }, []);
}

/** The games of every kind that began from one time until another, oldest first. */
export const gamesBegun = (from: number, until: number) =>
  readGames<GameRecord[]>(
    (all) => all.getAllFromIndex("games", "start", IDBKeyRange.bound([from], [until])),
    [],
  );

export const countGames = (game: GameName): Promise<number> =>
  readGames((database) => database.countFromIndex("games", "game", startingWith(game)), 0);

/** Every Boggle game with an ID such as N3E0, oldest first. */
export const gamesWithId = (id: string) =>
  readGames<BoggleGame[]>((database) => database.getAllFromIndex("games", "id", id), []);
