/** What the database holds. A backup holds the same rows, store by store. */

import type { DBSchema, IDBPDatabase } from "idb";
import type { GameRecord } from "../engine/boggle/record";
import type { Strength } from "../engine/jotto/duel";
import type { Card, LoggedRating } from "../engine/training/card";

export const SCHEMA_VERSION = 2;

export const LEXICON_NAME = /^[a-z0-9][a-z0-9_-]{0,31}$/;

/** The player's guesses in a game of Wordle or Jotto. */
export interface GuessingDetails {
  secret: string;
  guesses: string[];
  hard?: boolean;
  /** The date of a daily Wordle. */
  day?: string;
  /** The computer's strength, in Jotto. */
  strength?: Strength;
  /** From its review, once the record has needed them. */
  scores?: { skill: number; luck: number };
}

interface HangmanDetails {
  /** Unknown if the player stumped the computer and never told it the word. */
  secret?: string;
  /** In "mine" the computer guessed: the misses are its own, and the player won if it lost. */
  mode: "alone" | "friend" | "mine";
  lives: number;
  evil?: boolean;
}

export interface Details {
  wordle: GuessingDetails;
  jotto: GuessingDetails;
  hangman: HangmanDetails;
}

export type ResultGame = keyof Details;

/** A finished game of Wordle, Jotto or Hangman. */
export interface Result<Game extends ResultGame = ResultGame> {
  game: Game;
  id: string;
  /** When it ended, in ms since 1970. */
  finished: number;
  won: boolean;
  /** In Hangman, the misses. */
  guesses: number;
  details: Details[Game] | null;
}

/** A setting or a slot. When two copies are merged, the one changed later wins. */
export interface Named {
  name: string;
  value: unknown;
  changed: number;
}

type InDeck<Row> = Row & { lexicon: string };

export interface Schema extends DBSchema {
  games: { key: string; value: GameRecord; indexes: { start: [number, string]; id: string } };
  cards: { key: [string, string]; value: InDeck<Card> };
  ratings: { key: [string, number, string]; value: InDeck<LoggedRating> };
  results: { key: [string, string]; value: Result };
  settings: { key: string; value: Named };
  slots: { key: string; value: Named };
}

export const KEY_PATHS = {
  games: "key",
  cards: ["lexicon", "letters"],
  ratings: ["lexicon", "at", "letters"],
  results: ["game", "id"],
  settings: "name",
  slots: "name",
};

export type StoreName = keyof typeof KEY_PATHS;
export type Row<Store extends StoreName> = Schema[Store]["value"];
export type Database = IDBPDatabase<Schema>;

export const STORES = Object.keys(KEY_PATHS) as StoreName[];

/**
 * Brings a database up from the version that it was left at, which is 0 for a new one.
 *
 * Version 2 adds drills and some optional fields, so every row of version 1 stands as it is. The
 * number went up so that an older release, which would drop them from a backup, leaves them alone.
 */
export function upgrade(database: Database, version: number): void {
  if (version >= 1) return;
  const games = database.createObjectStore("games", { keyPath: KEY_PATHS.games });
  games.createIndex("start", ["start", "key"]);
  games.createIndex("id", "id");
  for (const store of STORES.filter((name) => name !== "games")) {
    database.createObjectStore(store, { keyPath: KEY_PATHS[store] });
  }
}

/** The range of compound keys that begin with `first`. An array sorts after any other key. */
export const startingWith = (first: string): IDBKeyRange => IDBKeyRange.bound([first], [first, []]);
