/** For tests: a browser profile in memory, in which tabs can be opened. */

import { projectFile } from "../engine/words/testing";
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";

/** A new copy of every storage module, as a new tab has, on the same database. */
export async function openTab() {
  vi.resetModules();
  return {
    ...(await import("./database")),
    ...(await import("./games")),
    ...(await import("./decks")),
    ...(await import("./daily")),
    ...(await import("./settings")),
    ...(await import("./backup/transfer")),
  };
}

type Tab = Awaited<ReturnType<typeof openTab>>;

export function emptyProfile(): Promise<Tab> {
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal(
    "BroadcastChannel",
    class {
      postMessage() {}
    },
  );
  return openTab();
}

/** Every stored row, by store. */
export async function contents(tab: Tab) {
  const { format, version, exported, ...rows } = JSON.parse(
    await new Blob(await tab.exportBackup()).text(),
  );
  return rows;
}

/** Makes the store refuse writes, after letting some through, until the result is called. */
export function fillUp(writesLeft = 0): () => void {
  const { put } = IDBObjectStore.prototype;
  let left = writesLeft;
  IDBObjectStore.prototype.put = function (...row) {
    if (left-- <= 0) throw new DOMException("No room.", "QuotaExceededError");
    return put.apply(this, row);
  };
  return () => {
    IDBObjectStore.prototype.put = put;
  };
}

export const fixture = (name: string): string => projectFile(`tests/fixtures/${name}`).toString();
