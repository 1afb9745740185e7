/** Small states that outlive a reload, such as a Wordle game in progress, by name. */

import * as v from "valibot";
import { newerSlot, read, write } from "./database";
import { isNewer, SLOTS, type Slots } from "./shapes/slots";

/** A slot's value. Undefined if it is empty, damaged, or from a later release. */
export async function loadSlot<Name extends keyof Slots>(
  name: Name,
): Promise<Slots[Name] | undefined> {
  const value = (await read((database) => database.get("slots", name), undefined))?.value;
  if (isNewer(value)) newerSlot.value = name;
  else if (v.is(SLOTS[name], value)) return value;
  return undefined;
}

/** Null empties the slot, and an older backup will not refill it. */
export async function saveSlot<Name extends keyof Slots>(
  name: Name,
  value: Slots[Name] | null,
): Promise<void> {
  const slot = { name, value, changed: Date.now() };
  await write(`slot ${name}`, ["slots"], async (transaction) => {
    const store = transaction.objectStore("slots");
    if (isNewer((await store.get(name))?.value)) newerSlot.value = name;
    else await store.put(slot);
  });
}
