/**
 * Small states that outlive a reload, such as a Wordle game in progress, by name. A `key` picks one
 * of many slots with the same name and shape, like "wordle/daily" with "2027-03-02".
 */

import * as v from "valibot";
import { newerSlot, read } from "./database";
import { SLOTS, type Slots } from "./shapes/slots";
import { fullName, isNewer, loadUnchecked } from "./slotRows";

export { saveSlot } from "./slotRows";

/** A slot's value. Undefined if it is empty, damaged, or from a later release. */
export async function loadSlot<Name extends keyof Slots>(
  name: Name,
  key?: string,
): Promise<Slots[Name] | undefined> {
  const value = await loadUnchecked(name, key);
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
