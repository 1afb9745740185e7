/**
 * Reads and writes slots. `slots.ts` also checks what it reads, but those checks take every
 * game's code, so the first board imports only this file.
 */

import { newerSlot, read, write } from "./database";
import type { Slots } from "./shapes/slots";

/** The newest `version` of a value that this release reads. A value with none is version 1. */
const VERSION = 1;

export function isNewer(value: unknown): boolean {
  const version = (value as { version?: unknown } | null | undefined)?.version;
  return typeof version === "number" && version > VERSION;
}

export const fullName = (name: string, key?: string) => (key ? `${name} ${key}` : name);

export async function loadUnchecked(name: keyof Slots, key?: string): Promise<unknown> {
  const row = await read((database) => database.get("slots", fullName(name, key)), undefined);
  return row?.value;
}

/** Null empties the slot, and an older backup will not refill it. */
export async function saveSlot<Name extends keyof Slots>(
  name: Name,
  value: Slots[Name] | null,
  key?: string,
): Promise<void> {
  const slot = { name: fullName(name, key), value, changed: Date.now() };
  await write(`slot ${slot.name}`, ["slots"], async (transaction) => {
    const store = transaction.objectStore("slots");
    if (isNewer((await store.get(slot.name))?.value)) newerSlot.value = name;
    else await store.put(slot);
  });
}
