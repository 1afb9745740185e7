/** Small states that outlive a reload, such as a Wordle game in progress, by name. */

import { signal } from "@preact/signals";
import { read, write } from "./database";

/** The newest `version` of a value that this release reads. A value with none is version 1. */
const SLOT_VERSION = 1;

/** The last slot found to be from a later release. Such a slot is neither read nor replaced. */
export const newerSlot = signal<string | undefined>(undefined);

function isNewer(value: unknown): boolean {
  const { version } = (value ?? {}) as { version?: unknown };
  return typeof version === "number" && version > SLOT_VERSION;
}

export async function loadSlot<Value>(name: string): Promise<Value | undefined> {
  const slot = await read((database) => database.get("slots", name), undefined);
  if (!isNewer(slot?.value)) return (slot?.value ?? undefined) as Value | undefined;
  newerSlot.value = name;
  return undefined;
}

/** Keeps any JSON value. Undefined empties the slot, and an older backup will not refill it. */
export async function saveSlot(name: string, value: unknown): Promise<void> {
  const slot = { name, value: value ?? null, changed: Date.now() };
  await write(`slot ${name}`, ["slots"], async (transaction) => {
    const store = transaction.objectStore("slots");
    if (isNewer((await store.get(name))?.value)) newerSlot.value = name;
    else await store.put(slot);
  });
}
