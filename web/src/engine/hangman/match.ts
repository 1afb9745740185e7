/** A round as a player sees it, alone or with a friend. */

import * as v from "valibot";
import type { Language } from "../words/language";
import type { Position } from "./notes";
import { missesOf } from "./pattern";

export const LIVES = [6, 8, 10];

export const OPTIONS = { lives: v.picklist(LIVES), evil: v.boolean() };
export type Options = v.InferOutput<v.ObjectSchema<typeof OPTIONS, undefined>>;

export type Seat = "a" | "b";

export interface Move {
  by: Seat;
  guess: string;
  kind: "letter" | "word";
  right: boolean;
}

/** One word, from the first guess to the last. */
export interface Round {
  /** When it began, which also tells it from the next. */
  start: number;
  /** Blanks are `_`. It has none once the round is over. */
  pattern: string;
  guesses: string;
  lives: number;
  misses: number;
  evil: boolean;
  gaveUp?: boolean;
  turn: Seat;
  last?: Move | null;
  /** Every move, in a game alone. */
  moves?: Move[];
  /** When a word may be guessed again. */
  unlocks: number;
}

export interface Match {
  /** Someone who plays alone has no seat, and makes every move. */
  seat?: Seat;
  language: Language;
  round: Round;
  /** Who is cut off from a game with a friend. */
  offline?: "us" | "them";
}

/** What the server tells each of two friends. */
export interface FriendRoom {
  seat: Seat;
  /** The code of the language of the room's words. */
  language: string;
  /** The host's options, which the next word will have. */
  options: Options;
  /** Null while we wait for a friend. */
  round: SentRound | null;
  previous: SentRound | null;
}

/** `locked` is the number of seconds until a word may be guessed again. */
type SentRound = Omit<Round, "unlocks"> & { locked: number };

export const LOCK_MS = 5000;

export const isOver = (round: Pick<Round, "pattern">): boolean => !round.pattern.includes("_");

export const isWon = (round: Pick<Round, "pattern" | "lives" | "gaveUp">): boolean =>
  isOver(round) && round.lives > 0 && !round.gaveUp;

export const positionOf = ({ pattern, guesses, moves = [] }: Round): Position => ({
  pattern,
  missed: missesOf(pattern, guesses),
  wrongWords: moves
    .filter(({ kind, right }) => kind === "word" && !right)
    .map(({ guess }) => guess),
});

export const isMyTurn = ({ seat, round, offline }: Match): boolean =>
  offline !== "us" && !isOver(round) && (seat ?? round.turn) === round.turn;

/** A round from the server, given the time that it arrived. */
export const received = ({ locked, ...round }: SentRound, arrived: number): Round => ({
  ...round,
  unlocks: locked ? arrived + 1000 * locked : 0,
});
