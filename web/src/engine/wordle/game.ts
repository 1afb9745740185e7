/** A game of Wordle, as it is stored. */

import { dailySecret, puzzleCode, randomSecret } from "../guessing/puzzles";
import { LIMITS } from "../guessing/rules";
import { type Colour, coloursOf, type Progress, type Turn } from "../guessing/turns";
import type { WordLists } from "../guessing/vocabulary";

export const LIMIT = LIMITS.wordle;

export interface WordleGame extends Progress<string> {
  /** Its source's kind and key, like "daily 2027-03-02". It is also its key in the history. */
  id: string;
  hard: boolean;
  day?: string;
}

export interface Source {
  kind: "random" | "daily" | "shared";
  /** The day, the puzzle code, or when a random game was dealt. The current random game has none. */
  key?: string;
}

/** The player's own date, as YYYY-MM-DD. */
export function today(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function newGame({ kind, key }: Source, lists: WordLists, now: number): WordleGame {
  const day = kind === "daily" ? key : undefined;
  const secret = day ? dailySecret(lists, day) : randomSecret(lists);
  const puzzle = kind === "shared" && key ? key : puzzleCode(secret);
  const id = `${kind} ${key ?? now}`;
  return { id, puzzle, day, hard: false, turns: [], won: false, secret: null };
}

export function sourceOf({ id }: WordleGame): Source {
  const [kind, key] = id.split(" ");
  return { kind: kind === "daily" || kind === "shared" ? kind : "random", key };
}

export const isUnderWay = ({ turns, secret }: WordleGame): boolean => turns.length > 0 && !secret;

/** Whether some text is a real date, as YYYY-MM-DD, from 1970 up to today. */
export const isPlayableDay = (day: string): boolean =>
  new Date(day).toJSON()?.slice(0, 10) === day && day >= "1970" && day <= today();

/** Whether a game's outcome follows from its turns. */
export function isConsistent({ turns, won, secret }: Progress<string>): boolean {
  const mostTurns = secret === null ? LIMIT - 1 : LIMIT;
  return turns.length <= mostTurns && won === (turns.at(-1)?.guess === secret);
}

/** Each letter's best colour so far. */
export function bestColours(turns: Turn<string>[]): Map<string, Colour> {
  const earning = (colour: Colour) =>
    turns.flatMap(({ guess, reply }) => [...guess].filter((_, at) => reply[at] === colour));
  return new Map(
    coloursOf("BYG").flatMap((colour) => earning(colour).map((letter) => [letter, colour])),
  );
}
