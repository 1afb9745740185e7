/**
 * A browser may freeze a page that the player leaves, so that Back is quick. In WebKit a frozen
 * page's transactions keep their locks, and every later page waits for them for good. So we abort
 * them as the page leaves, and run them again if it comes back.
 */

import { wrap } from "idb";
import { attempt } from "./webStorage";

const running = new Set<IDBTransaction>();

/** Pending while the page is frozen. Each freeze makes a new one. */
let thawed: Promise<unknown> = Promise.resolve();

/** Notes each of a connection's transactions until it ends, so that `freeze` can abort it. */
export function trackTransactions(database: IDBDatabase): void {
  const begin = database.transaction.bind(database);
  database.transaction = (...options) => {
    const transaction = begin(...options);
    running.add(transaction);
    const forget = () => running.delete(transaction);
    wrap(transaction).done.then(forget, forget);
    return transaction;
  };
}

/** Aborts the running transactions, and holds back new ones until `back` settles. */
export function freeze(back: Promise<unknown>): void {
  thawed = back;
  // One that is already committing refuses to abort, and ends by itself.
  for (const transaction of running) attempt(() => transaction.abort());
}

/** Runs `work` once the page is not frozen, and again if a freeze makes it fail. */
export async function whileThawed<Value>(work: () => Promise<Value>): Promise<Value> {
  const awaited = thawed;
  await awaited;
  try {
    return await work();
  } catch (error) {
    if (thawed === awaited) throw error;
    return whileThawed(work);
  }
}
