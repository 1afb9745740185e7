/** What the record of any game has: a head that names it, and an outcome that its state gives. */

import * as v from "valibot";
import { count, time } from "./fields";

/** The fields that every record begins with. */
export const headOf = <Game extends string>(game: Game) => ({
  game: v.literal(game),
  /** Names this game in every tab and backup. A replay has another key. Boggle has its own form. */
  key: game === "boggle" ? v.string() : v.pipe(v.string(), v.startsWith(`${game}-`)),
  start: time,
  /** When the last move was made. See `stampAfter`. */
  changed: time,
  /** Where it began, in minutes behind UTC. It dates the moves, so travel cannot break a streak. */
  zone: v.optional(v.pipe(v.number(), v.minValue(-1440), v.maxValue(1440))),
  /** How often it has been deleted or brought back, so it is odd while the game is deleted. */
  deletions: count,
});

export function newHead<Game extends string>(game: Game, start: number, id = randomId()) {
  return { game, key: `${game}-${id}`, start, changed: start, deletions: 0 };
}

export const zoneAt = (time: number): number => new Date(time).getTimezoneOffset();

/** The date at a time, as YYYY-MM-DD: in a record's `zone`, or else where the player is now. */
export const dayAt = (time: number, zone = zoneAt(time)): string =>
  new Date(time - zone * 60_000).toJSON()?.slice(0, 10);

const randomId = (): string => Math.random().toString(36).slice(2);

/** A deleted game is hidden and not erased, so that an older backup cannot bring it back. */
export const isDeleted = ({ deletions }: { deletions: number }): boolean => deletions % 2 === 1;

/**
 * Ranks two copies of a game whose moves cannot be mixed. The one that ended first stands, since it
 * showed the secret. If neither has ended, the one that got further does, and then the later.
 */
export const progressRank = (isFinished: boolean, moves: number, changed: number) =>
  isFinished ? [true, -changed, moves] : [false, moves, changed];

/**
 * How a game came about. In "all" and the daily "puzzle" Boggle has no timer.
 * In "mine" the computer guesses.
 */
export type Kind = "usual" | "daily" | "shared" | "all" | "puzzle" | "room" | "mine";

export interface Outcome {
  kind: Kind;
  /** The board or the secret, if it is known. */
  puzzle: string | undefined;
  /** Like "Spanish, 7 letters", unless it is the usual game. Each has its own daily word. */
  variant?: string;
  /** The date of a daily game. */
  day?: string;
  /** How a daily Boggle game stands, with no spoiler: "23 points", or "31 of 40 words". */
  result?: string;
  /** Whether the puzzle can be asked for again. If not, a repeat is only chance, and counts. */
  isRepeatable: boolean;
  isFinished: boolean;
  isAided?: boolean;
}

/** The outcome of a game that is won or lost, which Boggle is not. */
export interface Result extends Outcome {
  won: boolean;
  /** In Hangman, the misses. */
  guesses: number;
  /** The guesses or lives that are left, if there is a limit. */
  left?: number;
}

/**
 * The one rule for what counts toward bests, streaks and Stats: a game that was finished, unaided,
 * and the first attempt at its puzzle. A deleted game does not count, but it was still an attempt.
 */
export function counted<Game extends { deletions: number }>(
  oldestFirst: Game[],
  outcomeOf: (game: Game) => Outcome,
): Game[] {
  const [met, repeatable, days] = [new Set(), new Set(), new Set()];
  return oldestFirst.filter((game) => {
    const { variant = "", isRepeatable, isFinished, isAided, ...names } = outcomeOf(game);
    const [puzzle, day] = [names.puzzle, names.day].map((name) => name && name + variant);
    if (puzzle && isRepeatable) repeatable.add(puzzle);
    const isReplay =
      (puzzle && met.has(puzzle) && repeatable.has(puzzle)) || (day && days.has(day));
    met.add(puzzle);
    // Two devices can each begin the daily word. The first to finish it counts.
    if (isFinished || isDeleted(game)) days.add(day);
    return isFinished && !isAided && !isReplay && !isDeleted(game);
  });
}
