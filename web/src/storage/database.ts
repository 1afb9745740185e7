/** The app's IndexedDB database. If it fails, the player is told and can keep playing. */

import { type Signal, signal } from "@preact/signals";
import { openDB, unwrap } from "idb";
import { freeze, trackTransactions, whileThawed } from "./freezing";
import {
  createStores,
  type Database,
  SCHEMA_VERSION,
  type Schema,
  STORES,
  type StoreName,
  type Transaction,
} from "./schema";
import { pause } from "./waiting";
import { attempt } from "./webStorage";

/** What is wrong with the store, in a sentence for the player. */
export const storageTrouble = signal<string | undefined>(undefined);

/** How long to wait for a database that another tab has locked. */
const OPEN_TIMEOUT_MS = 5000;

const STALLED = "The database has not opened.";

let connection: Promise<Database> | undefined;
let isStalled = false;
let isUpgrading = false;
/** Few visits need this code, so it is loaded apart. */
let migration: typeof import("./migration/database") | undefined;

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => undefined);
  connection = undefined;
}

function upgrade(database: Database, version: number, _: unknown, transaction: Transaction): void {
  transaction.done.catch(() => undefined); // the opening fails too, and is reported
  const abort = () => attempt(() => transaction.abort());
  isUpgrading = version > 0;
  if (!isUpgrading) createStores(database);
  else if (migration) migration.migrateDatabase(database, transaction).catch(abort);
  else abort(); // a transaction cannot wait for a download, so `open` starts again after it
}

async function open(): Promise<Database> {
  const callbacks = { upgrade, terminated: disconnect };
  const request = () => openDB<Schema>("anadrome", SCHEMA_VERSION, callbacks);
  const database = await request().catch(async (error) => {
    if (!isUpgrading || migration) throw error;
    migration = await import("./migration/database");
    return request();
  });
  trackTransactions(unwrap(database));
  // A newer release wants to upgrade the database, and cannot until we close it.
  database.onversionchange = () => {
    database.close();
    disconnect();
  };
  return database;
}

/** Gives up on a slow database so that play can start. If it opens later, saving resumes. */
async function openPromptly(): Promise<Database> {
  const opening = open();
  const database = await Promise.race([opening, pause(OPEN_TIMEOUT_MS)]);
  if (database || isUpgrading) return opening;
  isStalled = true;
  Promise.allSettled([opening.then((late) => late.close())]).then(() => {
    isStalled = false;
    catchUp();
  });
  throw new Error(STALLED);
}

function connect(): Promise<Database> {
  if (isStalled) return Promise.reject(new Error(STALLED));
  connection ??= openPromptly();
  return connection;
}

/** Runs `work` on the open database, in the order of the calls. Rejects if either fails. */
export const withDatabase = <Value>(work: (database: Database) => Promise<Value>): Promise<Value> =>
  whileThawed(() => connect().then(work));

/** Lets go of the database while the page is frozen, until `back` settles. */
export function releaseUntil(back: Promise<unknown>): void {
  freeze(back);
  disconnect();
  back.then(() => announce(STORES)); // a frozen page does not hear of other pages' changes
}

/** Why the store failed, and what to do. */
export function explain(error: unknown): string {
  switch ((error as Error | undefined)?.name) {
    case "QuotaExceededError":
      return "Your storage is full. Free some space.";
    case "VersionError":
      return "Your data is from a newer version. Update the app.";
    default:
      return "Storage is blocked or unavailable. Let this site keep data.";
  }
}

function report(error: unknown): void {
  storageTrouble.value = explain(error);
  disconnect();
}

/** What `query` finds, or `fallback` if the store fails. */
export async function read<Found>(
  query: (database: Database) => Promise<Found>,
  fallback: Found,
): Promise<Found> {
  try {
    return await withDatabase(query);
  } catch (error) {
    report(error);
    return fallback;
  }
}

/** Runs a transaction, and tells the other tabs. Rejects if the transaction fails. */
export async function transact<Outcome>(
  stores: StoreName[],
  change: (transaction: Transaction) => Promise<Outcome>,
): Promise<Outcome> {
  const [outcome] = await withDatabase((database) => {
    const transaction = database.transaction(stores, "readwrite");
    const changed = change(transaction).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return Promise.all([changed, transaction.done]);
  });
  tabs.postMessage(stores);
  return outcome;
}

/** The writes that failed, in order, by subject. They are retried before the next write. */
const unsaved = new Map<string | symbol, () => Promise<unknown>>();

let catchingUp = Promise.resolve();

/** Retries the failed writes, and clears the warning if they all succeed. */
export function catchUp(): Promise<void> {
  catchingUp = catchingUp
    .then(async () => {
      await whileThawed(connect);
      for (const [subject, attempt] of unsaved) {
        await attempt();
        if (unsaved.get(subject) === attempt) unsaved.delete(subject);
      }
      if (storageTrouble.peek()) announce(STORES); // reads that failed can now succeed
      storageTrouble.value = undefined;
    })
    .catch(report);
  return catchingUp;
}

/**
 * A transaction that never rejects. If it fails, it returns undefined and is retried later. A later
 * write with the same `subject` replaces it.
 */
export async function write<Outcome>(
  subject: string | symbol,
  stores: StoreName[],
  change: (transaction: Transaction) => Promise<Outcome>,
): Promise<Outcome | undefined> {
  const attempt = () => transact(stores, change);
  if (storageTrouble.peek()) {
    unsaved.set(subject, attempt);
    await catchUp();
    return undefined;
  }
  try {
    const outcome = await attempt();
    unsaved.delete(subject);
    return outcome;
  } catch (error) {
    unsaved.set(subject, attempt);
    report(error);
    return undefined;
  }
}

/** For each store, a counter that goes up when another tab or an import changes it. */
export const changes = Object.fromEntries(STORES.map((store) => [store, signal(0)])) as Record<
  StoreName,
  Signal<number>
>;

export function announce(stores: StoreName[]): void {
  for (const store of stores) if (store in changes) changes[store].value++;
}

const tabs = new BroadcastChannel("anadrome");
tabs.onmessage = (message) => announce(message.data);
