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
import { attempt, STORAGES } from "../webStorage";
import { BOGGLE_GAME } from "./released";

/** Its notes hold the key and the words of a round, which that version stored nowhere else. */
const SEAT = v.object({
  token: v.string(),
  code: v.string(),
  at: v.optional(v.number()),
  notes: v.optional(v.object({ key: v.string(), words: v.array(word) })),
});

export function migrateWebStorage(): Promise<unknown> {
  const moves = STORAGES.flatMap((storage) =>
    (attempt(() => Object.entries(storage())) ?? []).map(async ([name, text]) => {
      const [, kind, detail = ""] = name.match(/^anadrome\/(journal|seat)\/1\/(.*)/) ?? [];
      if (!kind) return;
      const item = attempt(() => JSON.parse(text));
      if (kind === "seat" && v.is(SEAT, item))
        return void moveSeat(detail, item).then(done, () => {});
      const game = v.safeParse(BOGGLE_GAME, item);
      if (game.success) await amendGame(game.output);
      done();

      function done() {
        if (!storageTrouble.peek() && storage().getItem(name) === text) storage().removeItem(name);
      }
    }),
  );
  return Promise.all(moves);
}

async function moveSeat(game: string, { notes, ...seat }: v.InferOutput<typeof SEAT>) {
  if (!seatIn(game).recall()) seatIn(game).keep(seat);
  if (!notes || (await loadBoggleGame(notes.key))) return;
  const [start, id = ""] = notes.key.split("-");
  const rules = parseId(id, settings.peek().lexicon);
  const { graph, digest } = await loadLexicon(rules.lexicon);
  const deal = { ...rules, edition: digest, seconds: STANDARD_SECONDS };
  const round = newGame(deal, solve(boardOf(deal), graph, deal.min), Number(start));
  await amendGame(withWords(round, notes.words, round.start));
}
