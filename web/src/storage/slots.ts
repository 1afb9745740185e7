/**
 * Small states that outlive a reload, such as a Wordle game in progress, by name. A `key` picks one
 * of many slots with the same name and shape, like "wordle/daily" with "2027-03-02".
 */

import * as v from "valibot";
import { newerSlot, read, write } from "./database";
import { isNewer, SLOTS, type Slots } from "./shapes/slots";

const fullName = (name: string, key?: string) => (key ? `${name} ${key}` : name);

/** A slot's value. Undefined if it is empty, damaged, or from a later release. */
export async function loadSlot<Name extends keyof Slots>(
  name: Name,
  key?: string,
): Promise<Slots[Name] | undefined> {
  const row = await read((database) => database.get("slots", fullName(name, key)), undefined);
  const value = row?.value;
  if (isNewer(value)) newerSlot.value = name;
  else if (v.is(SLOTS[name], value)) return value;
  return undefined;
}

/** The values of all slots with this name: the one with no key, then the rest in order of key. */
export async function loadSlots<Name extends keyof Slots>(name: Name): Promise<Slots[Name][]> {
  const range = IDBKeyRange.bound(name, fullName(name, "\uffff"));
  const rows = await read((database) => database.getAll("slots", range), []);
  const values = rows.map(({ value }) => value).filter((value) => !isNewer(value));
  return values.filter((value): value is Slots[Name] => v.is(SLOTS[name], value));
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
