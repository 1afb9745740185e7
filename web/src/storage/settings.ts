/** The player's settings. Each is stored by itself, so two tabs can change different ones. */

import { type ReadonlySignal, signal } from "@preact/signals";
import { isOffensive } from "../engine/offensive";
import { DEFAULT_SETTINGS, type Settings } from "../engine/settings";
import { changes, read, write } from "./database";

const current = signal(DEFAULT_SETTINGS);

export const settings: ReadonlySignal<Settings> = current;

/** Whether the app may show a word that the player did not bring up. */
export const mayShow = (word: string): boolean =>
  settings.value.showOffensive || !isOffensive(word);

export function changeSettings(changed: Partial<Settings>): void {
  current.value = { ...current.peek(), ...changed };
  for (const [name, value] of Object.entries(changed)) {
    const row = { name, value, changed: Date.now() };
    write(`setting ${name}`, ["settings"], (all) => all.objectStore("settings").put(row));
  }
}

async function load(): Promise<void> {
  const before = current.peek();
  const rows = await read((database) => database.getAll("settings"), []);
  if (current.peek() !== before) return load(); // one changed meanwhile, so these are stale
  const known = rows.filter(({ name }) => Object.hasOwn(DEFAULT_SETTINGS, name));
  current.value = { ...before, ...Object.fromEntries(known.map((row) => [row.name, row.value])) };
}

/** Settles once `settings` holds the stored ones. It follows other tabs and imports from then on. */
export const settingsLoaded = new Promise<void>((resolve) => {
  changes.settings.subscribe(() => load().then(resolve));
});
