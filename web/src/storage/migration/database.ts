/** Upgrades a database of version 1 or 2. It is one transaction, so an interruption changes nothing. */

import * as v from "valibot";
import {
  createStores,
  type Database,
  mergeInto,
  readAll,
  STORES,
  type Transaction,
} from "../schema";
import { boggleRecord, DETAILS, type ReleasedRows, SLOT } from "./released";
import { migrateRows } from "./rows";

export async function migrateDatabase(database: Database, transaction: Transaction) {
  const old = await readAll<ReleasedRows>(transaction);
  for (const name of [...database.objectStoreNames]) database.deleteObjectStore(name);
  createStores(database);
  // Those versions trusted their games and cards, and ignored damaged details and slots. So do we.
  const rows = migrateRows({
    ...old,
    games: old.games.map(boggleRecord),
    results: old.results.map((row) => ({
      ...row,
      details: v.parse(v.fallback(v.nullable(DETAILS[row.game]), null), row.details) as null,
    })),
    slots: old.slots.flatMap((row) => (v.is(SLOT, row) ? [v.parse(SLOT, row)] : [])),
  });
  await Promise.all(STORES.map((store) => mergeInto(transaction, store, rows[store])));
}
