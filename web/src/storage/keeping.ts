/** A browser may clear a site's storage. This asks it not to, and tracks what a backup lacks. */

import { isListed } from "../engine/games";
import { read } from "./database";
import { keptText } from "./webStorage";

/** How many games may pile up before the player is reminded to export them. */
export const REMINDER_GAMES = 50;
const CARDS_PER_GAME = 10;

/** When the player last exported or dismissed the reminder, in ms since 1970. */
export const backedUp = keptText("anadrome/keeping/2/backed-up");

export const postponeReminder = () => (backedUp.value = `${Date.now()}`);

/**
 * The games played since then, where ten cards rated count as one. It reads only as many as the
 * reminder needs, and ten more in case some are deleted.
 */
export const notBackedUp = (): Promise<number> =>
  read(async (database) => {
    const since = Number(backedUp.peek()) + 1;
    const [begun, rated] = [IDBKeyRange.lowerBound([since]), IDBKeyRange.lowerBound(since)];
    const games = await database.getAllFromIndex("games", "start", begun, REMINDER_GAMES + 10);
    const most = REMINDER_GAMES * CARDS_PER_GAME;
    const cards = await database.getAllKeysFromIndex("cards", "changed", rated, most);
    return games.filter(isListed).length + cards.length / CARDS_PER_GAME;
  }, 0);

/** Whether the player has seen the warning that Safari clears a site after seven days unused. */
export const advised = keptText("anadrome/keeping/1/advised");

let hasAsked = false;

/** Asks the browser to keep the store for good. Firefox asks the player, so call it between games. */
export function askToKeep(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => undefined);
  hasAsked = true;
}
