/** A browser may clear a site's storage. This asks it not to, and tracks what a backup lacks. */

import { signal } from "@preact/signals";
import { read } from "./database";
import { attempt } from "./webStorage";

const BACKED_UP = "anadrome/keeping/1/backed-up";
const ADVISED = "anadrome/keeping/1/advised";

/** How many games may pile up before the player is reminded to export them. */
const REMINDER_GAMES = 50;
const RATINGS_PER_GAME = 10;

type Counts = Record<"games" | "results" | "ratings", number>;

const inGames = ({ games, results, ratings }: Counts) =>
  games + results + ratings / RATINGS_PER_GAME;

/** The size of the player's history, in games. */
export const historySize = (): Promise<number> =>
  read(async (database) => {
    const games = await database.count("games");
    const results = await database.count("results");
    return inGames({ games, results, ratings: await database.count("ratings") });
  }, 0);

/** The history's size at the last export, or when the reminder was last dismissed. */
const backedUp = signal(Number(attempt(() => localStorage.getItem(BACKED_UP))) || 0);
backedUp.subscribe((size) => size && attempt(() => localStorage.setItem(BACKED_UP, `${size}`)));

export const needsBackup = (size: number): boolean => size - backedUp.value >= REMINDER_GAMES;

export async function postponeReminder(): Promise<void> {
  backedUp.value = await historySize();
}

/** What came from a backup needs no other. */
export function noteImport(imported: Counts): void {
  backedUp.value += inGames(imported);
}

/** Whether the player has seen the advice about Safari. */
export const isAdvised = signal(!!attempt(() => localStorage.getItem(ADVISED)));
isAdvised.subscribe((is) => is && attempt(() => localStorage.setItem(ADVISED, "true")));

let hasAsked = false;

/** Asks the browser to keep the store for good. Firefox asks the player, so call it between games. */
export function askToKeep(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => undefined);
  hasAsked = true;
}
