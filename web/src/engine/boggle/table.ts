/** A game played with real dice and paper, as it is typed in. */

import * as v from "valibot";
import { InputError } from "../errors";
import { count, time } from "../fields";
import { fold, type Language } from "../words/language";
import { STANDARD_SECONDS } from "./deal";
import { PLAYER, type Player } from "./record";
import { type Total, tidyName, totalsOf } from "./results";

/** A player's box. Without a number, it has that of its place. */
const LIST = v.object({ name: v.string(), text: v.string(), number: v.optional(count) });

export const TABLE = v.object({
  board: v.string(),
  seconds: count,
  /** When the timer runs out, or null if it has not been started. */
  ends: v.nullable(time),
  lists: v.array(LIST),
  /** The players of each earlier round, for the running total. An ID is a list's number less 1. */
  earlier: v.optional(v.array(v.array(PLAYER))),
});

export type TableGame = v.InferOutput<typeof TABLE>;
type List = v.InferOutput<typeof LIST>;

const BLANK_LIST = { name: "", text: "" };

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

/** The lists, each with a number that stays when another is removed. */
const numbered = (lists: List[]) => lists.map((list, place) => ({ number: place + 1, ...list }));

/** The lists with their players' names. A blank name, or a repeat, gets the list's number. */
export function named(lists: List[]) {
  const taken = new Set<string>();
  return numbered(lists).map((list) => {
    const name = tidyName(list.name) || `Player ${list.number}`;
    const player = taken.has(name.toLowerCase()) ? `${name} (${list.number})` : name;
    taken.add(name.toLowerCase());
    return { ...list, player };
  });
}

/** A newcomer's number has not been used in this match, so they start with no points. */
export function addPlayer({ lists, earlier = [] }: TableGame): List[] {
  const former = earlier.flat().map(({ id }) => Number(id) + 1);
  const number = 1 + Math.max(0, ...former, ...numbered(lists).map((list) => list.number));
  return [...lists, { ...BLANK_LIST, number }];
}

export const removePlayer = ({ lists }: TableGame, place: number): List[] =>
  numbered(lists).toSpliced(place, 1);

/** The players who have written something, with their entries sorted into valid and invalid. */
export function judgeLists(lists: List[], solution: string[], language: Language) {
  return named(lists).flatMap(({ name, text, number, player }) => {
    const entries = entriesOf(text, language);
    const words = entries.filter((entry) => solution.includes(entry));
    const invalid = entries.filter((entry) => !words.includes(entry));
    const isBlank = entries.length === 0 && !name.trim();
    return isBlank ? [] : [{ id: String(number - 1), name: player, words, invalid }];
  });
}

/** A player with a name and no entries sat the round out. */
export const hasPlayed = (player: { words: string[]; invalid: string[] }): boolean =>
  player.words.length + player.invalid.length > 0;

const isSame = (name: string, other: string) => name.toLowerCase() === other.toLowerCase();

/** The earlier rounds. Those of an unnamed box go to its new name, unless that name played in them. */
export function earlierRounds({ lists, earlier = [] }: TableGame): Player[][] {
  const boxes = named(lists);
  return earlier.map((round) =>
    round.map((each) => {
      const box = boxes.find(({ number }) => each.name === `Player ${number}`);
      const isFree = box && !round.some(({ name }) => isSame(name, box.player));
      return isFree ? { ...each, name: box.player } : each;
    }),
  );
}

/**
 * The name that a box last played under, if its player may have been renamed since: the box has a
 * name with no total, and no box has the old one. Only the players know if it is a newcomer instead.
 */
export function formerName(table: TableGame, place: number): string | undefined {
  const [boxes, played] = [named(table.lists), earlierRounds(table).flat()];
  const box = boxes[place];
  if (!box?.name.trim() || played.some(({ name }) => isSame(name, box.player))) return undefined;
  const former = played.findLast(({ id }) => id === String(box.number - 1))?.name;
  return former && !boxes.some(({ player }) => isSame(player, former)) ? former : undefined;
}

/** The earlier rounds, with one player under a new name. */
export const renamed = (table: TableGame, former: string, name: string): Player[][] =>
  earlierRounds(table).map((round) =>
    round.map((each) => (isSame(each.name, former) ? { ...each, name } : each)),
  );

/** A total belongs to a name, in whichever box it is typed. */
export const totalsByName = (rounds: Player[][]): Total[] =>
  totalsOf(rounds.map((round) => round.map((each) => ({ ...each, id: each.name.toLowerCase() }))));

/**
 * Adds the round to the totals, and clears the table. `solution` is undefined if there is no board.
 * It throws an `InputError` rather than wipe a round that it cannot score.
 */
export function nextRound(table: TableGame, solution: string[] | undefined, language: Language) {
  const judged = judgeLists(table.lists, solution ?? [], language);
  const hasEntries = judged.some(hasPlayed);
  if (!solution && (hasEntries || table.board.trim())) {
    throw new InputError("This round cannot be scored yet. Check the board.");
  }
  if (hasEntries && judged.every(({ words }) => words.length === 0)) {
    throw new InputError("None of these words is valid on that board. Check the board.");
  }
  const players = judged.map(({ id, name, words }) => ({ id, name, words }));
  // A second Ann is written in as "Ann (2)", so that she stays so if the first sits out.
  const lists = named(table.lists).map(({ name, number, player }) => ({
    name: name.trim() && player,
    text: "",
    number,
  }));
  const earlier = [...earlierRounds(table), ...(hasEntries ? [players] : [])];
  return { ...table, board: "", ends: null, lists, earlier };
}
