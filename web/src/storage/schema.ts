/** What the database holds, and how two copies of a row merge. A backup holds the same rows. */

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, unwrap } from "idb";
import * as v from "valibot";
import { time } from "../engine/fields";
import { type GameRecord, mergeRecords, RECORD } from "../engine/games";
import { canonical, highest, type Merge } from "../engine/merging";
import { SETTINGS } from "../engine/settings";
import { SLOTS } from "../engine/slots";
import { mergeCards, STORED_CARD, type StoredCard } from "../engine/training/log";

export const SCHEMA_VERSION = 3;

const DEEPEST = 32;

const isShallow = (value: unknown, depth = DEEPEST): boolean =>
  typeof value !== "object" ||
  value === null ||
  (depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1)));

/** A row whose name tells the schema of its value. Under an unknown name, any value is kept. */
export function named(schemas: Record<string, v.GenericSchema>) {
  const any = v.pipe(
    v.unknown(),
    v.check((value) => isShallow(value)),
  );
  return v.lazy((input) => {
    const name = String(Object(input).name).replace(/ .*/, "");
    const value = (Object.hasOwn(schemas, name) && schemas[name]) || any;
    return v.object({ name: v.pipe(v.string(), v.nonEmpty()), value, changed: time });
  });
}

export const ROW = {
  games: RECORD,
  cards: STORED_CARD,
  settings: named(SETTINGS.entries),
  slots: named(SLOTS.entries),
};

export type StoreName = keyof typeof ROW;
export type Row<Store extends StoreName> = v.InferOutput<(typeof ROW)[Store]>;
export type Rows = { [Store in StoreName]: Row<Store>[] };
export type Named = Row<"settings">;

export const STORES = Object.keys(ROW) as StoreName[];

const later = highest<Named>(({ changed }) => [changed]);

const MERGES: { [Store in StoreName]: Merge<Row<Store>> } = {
  games: mergeRecords,
  cards: mergeCards,
  settings: later,
  slots: later,
};

const KEY_PATHS = {
  games: "key",
  cards: ["lexicon", "letters"],
  settings: "name",
  slots: "name",
};

export interface Schema extends DBSchema {
  games: {
    key: string;
    value: GameRecord;
    indexes: { start: [number, string]; game: [string, number, string]; id: string };
  };
  cards: { key: [string, string]; value: StoredCard; indexes: { changed: number } };
  settings: { key: string; value: Named };
  slots: { key: string; value: Named };
}

export type Database = IDBPDatabase<Schema>;
export type Transaction = IDBPTransaction<Schema, StoreName[], "readwrite" | "versionchange">;

export function createStores(database: Database): void {
  const create = <Store extends StoreName>(store: Store) =>
    database.createObjectStore(store, { keyPath: KEY_PATHS[store] });
  const games = create("games");
  games.createIndex("start", ["start", "key"]);
  games.createIndex("game", ["game", "start", "key"]);
  games.createIndex("id", "id");
  create("cards").createIndex("changed", "changed");
  create("settings");
  create("slots");
}

/** The range of compound keys that begin with `first`. An array sorts after any other key. */
export const startingWith = (first: string): IDBKeyRange => IDBKeyRange.bound([first], [first, []]);

/** Every row that a transaction can see, by store. */
export async function readAll<Contents>(transaction: object): Promise<Contents> {
  const reading = transaction as IDBPTransaction;
  const rowsOf = async (name: string) => [name, await reading.objectStore(name).getAll()];
  return Object.fromEntries(await Promise.all([...reading.objectStoreNames].map(rowsOf)));
}

/** Merges rows into those that are stored. Returns each row that this changed, and its old copy. */
export async function mergeInto<Store extends StoreName>(
  transaction: Transaction,
  name: Store,
  incoming: Row<Store>[],
): Promise<[row: Row<Store>, before?: Row<Store>][]> {
  const store = transaction.objectStore(name);
  const keyOf = (row: unknown) =>
    [KEY_PATHS[name]]
      .flat()
      .map((field) => Object(row)[field])
      .join("\n");
  const stored = new Map((await store.getAll()).map((row) => [keyOf(row), row as Row<Store>]));
  const merged = new Map<string, Row<Store>>();
  for (const row of incoming) {
    const key = keyOf(row);
    merged.set(key, MERGES[name](merged.get(key) ?? stored.get(key) ?? row, row));
  }
  const changed = [...merged].filter(
    ([key, row]) => !stored.has(key) || canonical(row) !== canonical(stored.get(key)),
  );
  // A promise for each row would be slow. If one fails, the whole transaction does.
  for (const [, row] of changed) unwrap(store).put(row);
  return changed.map(([key, row]) => [row, stored.get(key)]);
}
