/**
 * Moves in what version 1 of the web storage holds. It runs at every start, because a tab that has
 * yet to update can no longer save, and goes on leaving its words in its journal.
 */

import * as v from "valibot";
import { boardOf, STANDARD_SECONDS } from "../../engine/boggle/deal";
import { newGame, withWords } from "../../engine/boggle/game";
import { parseId } from "../../engine/boggle/id";
import { solve } from "../../engine/boggle/solve";
import { word } from "../../engine/fields";
import { storageTrouble } from "../database";
import { amendGame, loadBoggleGame } from "../games";
import { loadLexicon } from "../lexicons";
import { seatIn } from "../seats";
import { settings } from "../settings";
import { itemsIn, STORAGES } from "../webStorage";
import { BOGGLE_GAME } from "./released";

/** Its notes hold the key and the words of a round, which that version stored nowhere else. */
const SEAT = v.object({
  token: v.string(),
  code: v.string(),
  at: v.optional(v.number()),
  notes: v.optional(v.object({ key: v.string(), words: v.array(word) })),
});

/** Settles once the journal is in. A seat's words may have to wait for their lexicon. */
export function migrateWebStorage(): Promise<unknown> {
  move("seat", SEAT, moveSeat).catch(() => undefined); // the next start tries again
  return move("journal", BOGGLE_GAME, amendGame);
}

/** Stores each item of one kind, and then deletes it. A damaged one is only deleted. */
function move<Item>(
  kind: string,
  schema: v.GenericSchema<unknown, Item>,
  store: (item: Item, name: string) => Promise<void>,
) {
  const prefix = `anadrome/${kind}/1/`;
  const moves = STORAGES.flatMap((storage) =>
    itemsIn(storage, prefix, schema).map(async ([name, item]) => {
      if (item) await store(item, name.slice(prefix.length));
      if (!storageTrouble.peek()) storage().removeItem(name);
    }),
  );
  return Promise.all(moves);
}

async function moveSeat({ notes, ...seat }: v.InferOutput<typeof SEAT>, game: string) {
  if (!seatIn(game).recall()) seatIn(game).keep(seat);
  if (!notes || (await loadBoggleGame(notes.key))) return;
  const [start, id = ""] = notes.key.split("-");
  const rules = parseId(id, settings.peek().lexicon);
  const { graph, digest } = await loadLexicon(rules.lexicon);
  const deal = { ...rules, edition: digest, seconds: STANDARD_SECONDS };
  const round = newGame(deal, solve(boardOf(deal), graph, deal.min), Number(start));
  await amendGame(withWords(round, notes.words, round.start));
}
