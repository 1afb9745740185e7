/** Small states that outlive a reload, such as a Wordle game in progress, by name. */

import { read, write } from "./database";

export async function loadSlot<Value>(name: string): Promise<Value | undefined> {
  const slot = await read((database) => database.get("slots", name), undefined);
  return (slot?.value ?? undefined) as Value | undefined;
}

/** Keeps any JSON value. Undefined empties the slot, and an older backup will not refill it. */
export async function saveSlot(name: string, value: unknown): Promise<void> {
  const slot = { name, value: value ?? null, changed: Date.now() };
  await write(`slot ${name}`, ["slots"], (all) => all.objectStore("slots").put(slot));
}
