/**
 * The few things kept in local and session storage. Those are written at once, whereas a page can
 * be closed before a database transaction ends.
 */

import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { type GameRecord, RECORD } from "../engine/games";

const JOURNAL = "anadrome/journal/2/";

/** Sites under one origin share their storage, so what belongs to one has this in its name. */
export const SITE = globalThis.location?.pathname.replace(/[^/]*$/, "");

/** Returns undefined if storage is full or blocked. The database will tell the player about it. */
export function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Some text that is kept from one visit to the next. It is "" until it has been set. */
export function keptText(name: string): Signal<string> {
  const text = signal(attempt(() => localStorage.getItem(name)) ?? "");
  text.subscribe((value) => attempt(() => localStorage.setItem(name, value)));
  return text;
}

type Schema<Value> = v.GenericSchema<unknown, Value>;

const read = <Value>(storage: () => Storage, name: string, schema: Schema<Value>) =>
  attempt(() => v.parse(schema, JSON.parse(storage().getItem(name) ?? "")));

export const STORAGES = [() => sessionStorage, () => localStorage];

/** Whether the first release has left a journal or a seat, which `migration/` must move. */
export const holdsVersion1 = (): boolean =>
  STORAGES.flatMap((storage) => attempt(() => Object.keys(storage())) ?? []).some((name) =>
    /^anadrome\/(journal|seat)\/1\//.test(name),
  );

/** Something that each tab has its own copy of. A new tab starts from the last that any tab kept. */
export function keptPerTab<Value>(name: string, schema: Schema<Value>) {
  const readIn = (storage: () => Storage) => read(storage, name, schema);
  return {
    recall: (isWanted = (_: Value) => true) =>
      STORAGES.map(readIn).find((value) => value !== undefined && isWanted(value)),
    keep(value: Value): void {
      for (const storage of STORAGES) attempt(() => storage().setItem(name, JSON.stringify(value)));
    },
    forget(isWanted: (value: Value) => boolean): void {
      for (const storage of STORAGES) {
        const value = readIn(storage);
        if (value !== undefined && isWanted(value)) storage().removeItem(name);
      }
    },
  };
}

/** The Boggle game that is being played. `last` is the last entry, which a suffix would extend. */
export const playing = keptPerTab(
  "anadrome/tab/1/boggle",
  v.object({ key: v.string(), elapsed: v.number(), paused: v.boolean(), last: v.string() }),
);

/**
 * Keeps a copy of a game until the database has it. Returns a function that deletes the copy,
 * unless a newer one has replaced it.
 */
export function journal(game: GameRecord): () => void {
  const [name, copy] = [JOURNAL + game.key, JSON.stringify(game)];
  attempt(() => localStorage.setItem(name, copy));
  return () => attempt(() => localStorage.getItem(name) === copy && localStorage.removeItem(name));
}

/** The names that begin with a prefix, each with its value, which is undefined if it is damaged. */
export function itemsIn<Value>(storage: () => Storage, prefix: string, schema: Schema<Value>) {
  const names = attempt(() => Object.keys(storage()))?.filter((name) => name.startsWith(prefix));
  return (names ?? []).map((name) => [name, read(storage, name, schema)] as const);
}

/** The games that never reached the database. */
export const journalled = (): GameRecord[] =>
  itemsIn(() => localStorage, JOURNAL, RECORD).flatMap(([, game]) => game ?? []);
