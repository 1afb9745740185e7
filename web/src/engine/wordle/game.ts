/** A game of Wordle, as it is stored. */

import { type Colour, coloursOf, type Progress, type Turn } from "../guessing/turns";

export const LIMIT = 6;

export interface WordleGame extends Progress<string> {
  /** Its key in the history, so that a daily or shared puzzle counts only once. */
  id: string;
  puzzle: string;
  hard: boolean;
  day?: string;
}

export type Source = { kind: "random" } | { kind: "daily" } | { kind: "shared"; puzzle: string };

/** The player's own date, as YYYY-MM-DD. */
export function today(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Whether a stored game is the one that `source` asks for. */
export function isFrom(source: Source, game: WordleGame): boolean {
  if (source.kind === "daily") return game.day === today();
  return source.kind === "random" || game.puzzle === source.puzzle;
}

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
