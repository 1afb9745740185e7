/** A game played with real dice and paper, as it is typed in. */

import * as v from "valibot";
import { count, time } from "../fields";
import { fold, type Language } from "../words/language";
import { STANDARD_SECONDS } from "./deal";
import { PLAYER, type Player } from "./record";
import { tidyName } from "./results";

export const TABLE = v.object({
  board: v.string(),
  seconds: count,
  /** When the timer runs out, or null if it has not been started. */
  ends: v.nullable(time),
  lists: v.array(v.object({ name: v.string(), text: v.string() })),
  /** The players of each earlier round, for the running total. */
  earlier: v.optional(v.array(v.array(PLAYER))),
});

export type TableGame = v.InferOutput<typeof TABLE>;

export const BLANK_LIST = { name: "", text: "" };

export const BLANK_TABLE: TableGame = {
  board: "",
  seconds: STANDARD_SECONDS,
  ends: null,
  lists: [BLANK_LIST, BLANK_LIST],
};

/** The entries in a typed list, each once: whatever lies between spaces, commas and new lines. */
export function entriesOf(text: string, language: Language): string[] {
  // A phone turns two spaces into a full stop, and a spreadsheet adds semicolons and quotes.
  const entries = text.normalize("NFKC").match(/[^\s,;."]+/g) ?? [];
  return [...new Set(entries.map((entry) => fold(language, entry)))];
}

/** A player's name. One that is blank, or the same as an earlier player's, gets their number. */
export function nameAt(place: number, lists: TableGame["lists"]): string {
  const names = lists.map(({ name }) => tidyName(name));
  const name = names[place];
  if (!name) return `Player ${place + 1}`;
  const isTaken = names.slice(0, place).some((other) => other.toLowerCase() === name.toLowerCase());
  return isTaken ? `${name} (${place + 1})` : name;
}

/** The players who have written something, with their entries sorted into valid and invalid. */
export function judgeLists({ lists }: TableGame, solution: string[], language: Language) {
  const onBoard = new Set(solution);
  return lists.flatMap(({ name, text }, place): (Player & { invalid: string[] })[] => {
    const entries = entriesOf(text, language);
    const words = entries.filter((entry) => onBoard.has(entry));
    const invalid = entries.filter((entry) => !onBoard.has(entry));
    const isBlank = entries.length === 0 && !name.trim();
    return isBlank ? [] : [{ id: String(place), name: nameAt(place, lists), words, invalid }];
  });
}
