/** A game played with real dice and paper, as it is typed in. */

import type { Player } from "./record";
import { tidyName } from "./results";

export interface TableGame {
  board: string;
  seconds: number;
  /** When the timer runs out, in ms since 1970, or null if it has not been started. */
  ends: number | null;
  lists: { name: string; text: string }[];
  /** The players of each earlier round, for the running total. */
  earlier?: Player[][];
}

export const BLANK_LIST = { name: "", text: "" };

/** The entries in a typed list, each once: whatever lies between spaces, commas and new lines. */
export function entriesOf(text: string): string[] {
  // A phone turns two spaces into a full stop, and a spreadsheet adds semicolons and quotes.
  const entries = text.normalize("NFKC").match(/[^\s,;."]+/g) ?? [];
  // Only A to Z change case. Otherwise ß would become SS, and could spell a word.
  return [...new Set(entries.map((entry) => entry.replace(/[a-z]/g, (a) => a.toUpperCase())))];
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
export function judgeLists({ lists }: TableGame, solution: string[]) {
  const onBoard = new Set(solution);
  return lists.flatMap(({ name, text }, place): (Player & { invalid: string[] })[] => {
    const entries = entriesOf(text);
    const words = entries.filter((entry) => onBoard.has(entry));
    const invalid = entries.filter((entry) => !onBoard.has(entry));
    const isBlank = entries.length === 0 && !name.trim();
    return isBlank ? [] : [{ id: String(place), name: nameAt(place, lists), words, invalid }];
  });
}
