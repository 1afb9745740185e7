/** Exports the whole database to a backup, and imports one. */

import { mergeGames } from "../../engine/boggle/record";
import { laterCard } from "../../engine/training/card";
import { announce, explain, type Transaction, transact, withDatabase } from "../database";
import { KEY_PATHS, type Named, type Row, STORES, type StoreName } from "../schema";
import { type Rows, withoutDamage } from "../shapes/rows";
import { readBackup, writeBackup } from "./file";

/** How many rows of each store an import added or changed. */
export type Imported = Record<StoreName, number>;

const first = <Value>(stored: Value) => stored;
const later = (stored: Named, other: Named) => (other.changed > stored.changed ? other : stored);

/** How to merge a stored row with a backup's copy of it. */
const MERGES: { [Store in StoreName]: (stored: Row<Store>, other: Row<Store>) => Row<Store> } = {
  games: mergeGames,
  cards: laterCard,
  ratings: first,
  results: first,
  settings: later,
  slots: later,
};

export async function exportBackup(): Promise<File[]> {
  try {
    const contents = await withDatabase((database) => {
      const snapshot = database.transaction(STORES);
      return byStore((store) => snapshot.objectStore(store).getAll());
    });
    return writeBackup(withoutDamage(contents as Rows), new Date());
  } catch (error) {
    throw new Error(explain(error));
  }
}

/** Merges a backup into the database: all of it or, with an error that says why, none. */
export async function importBackup(file: Blob): Promise<Imported> {
  const rows = await readBackup(file);
  // A board that was only opened is no game, unless it holds a friend's words.
  const games = rows.games.filter(({ entries, others }) => entries.length > 0 || others);
  const incoming: Rows = { ...rows, games };
  const imported = await transact(STORES, (transaction) =>
    byStore((store) => mergeInto(transaction, store, incoming[store])),
  ).catch((error) => {
    throw new Error(explain(error));
  });
  announce(STORES);
  return imported;
}

async function mergeInto<Store extends StoreName>(
  transaction: Transaction,
  name: Store,
  incoming: Row<Store>[],
): Promise<number> {
  const store = transaction.objectStore(name);
  const merge = MERGES[name];
  const keyOf = (row: Row<Store>) =>
    JSON.stringify([KEY_PATHS[name]].flat().map((field) => row[field as keyof typeof row]));
  const stored = new Map((await store.getAll()).map((row) => [keyOf(row), row]));
  const changed = new Map<string, Row<Store>>();
  for (const row of incoming) {
    const known = changed.get(keyOf(row)) ?? stored.get(keyOf(row));
    const merged = known ? merge(known, row) : row;
    if (!known || !isSame(merged, merge(known, known))) changed.set(keyOf(row), merged);
  }
  await Promise.all([...changed.values()].map(async (row) => store.put(row)));
  return changed.size;
}

const isSame = (one: unknown, other: unknown) =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

async function byStore<Value>(each: (store: StoreName) => Promise<Value>) {
  const entries = await Promise.all(STORES.map(async (store) => [store, await each(store)]));
  return Object.fromEntries(entries) as Record<StoreName, Value>;
}
