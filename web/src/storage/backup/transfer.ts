/** Exports the whole database to a backup, and imports one. */

import * as v from "valibot";
import { isBlank } from "../../engine/boggle/record";
import { type GameRecord, isListed } from "../../engine/games";
import { replayed } from "../../engine/training/log";
import { announce, explain, transact, withDatabase } from "../database";
import { mergeInto, ROW, type Rows, readAll, STORES } from "../schema";
import { readBackup, writeBackup } from "./file";

type Counts = Record<"added" | "changed" | "deleted", number>;

/** What an import did, as the player sees it. */
export type Imported = Record<"game" | "card" | "setting", Counts>;

const isWorthKeeping = (game: GameRecord): boolean => game.game !== "boggle" || !isBlank(game);

const explained = (error: unknown) => Promise.reject(new Error(explain(error)));

export async function exportBackup(): Promise<File[]> {
  const { games, cards, settings, slots } = await withDatabase((database) =>
    readAll<Rows>(database.transaction(STORES)),
  ).catch(explained);
  // The app ignores a damaged setting or slot, but an import would refuse the whole file for it.
  const rows = {
    games: games.filter(isWorthKeeping),
    cards,
    settings: settings.filter((row) => v.is(ROW.settings, row)),
    slots: slots.filter((row) => v.is(ROW.slots, row)),
  };
  return writeBackup(rows, new Date());
}

/** Merges a backup into the database: all of it or, with an error that says why, none. */
export async function importBackup(file: Blob): Promise<Imported> {
  const rows = await readBackup(file);
  const imported = await transact(STORES, async (all) => {
    const games = await mergeInto(all, "games", rows.games.filter(isWorthKeeping));
    const cards = await mergeInto(all, "cards", rows.cards);
    const settings = await mergeInto(all, "settings", rows.settings);
    const slots = await mergeInto(all, "slots", rows.slots);
    return {
      game: count(games, isListed),
      card: count(cards, (card) => !!replayed(card)),
      setting: { added: 0, changed: settings.length + slots.length, deleted: 0 },
    };
  }).catch(explained);
  announce(STORES);
  return imported;
}

function count<Row>(changes: [row: Row, before?: Row][], isShown: (row: Row) => boolean): Counts {
  const counts = { added: 0, changed: 0, deleted: 0 };
  for (const [row, before] of changes) {
    const wasShown = before !== undefined && isShown(before);
    if (isShown(row)) counts[wasShown ? "changed" : "added"]++;
    else if (wasShown) counts.deleted++;
  }
  return counts;
}
