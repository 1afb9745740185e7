/** A round as a player sees it, alone or with a friend. */

import * as v from "valibot";
import { missesOf, secretOf } from "./pattern";
import type { Position } from "./position";

export const LIVES = [6, 8, 10];

export const OPTIONS = { lives: v.picklist(LIVES), evil: v.boolean() };
export type Options = v.InferOutput<v.ObjectSchema<typeof OPTIONS, undefined>>;

export type Seat = "a" | "b";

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
  /** Every letter and word guessed, in order. A game with a friend has only the last. */
  tries?: string[];
  last?: { by?: Seat; guess: string; right: boolean } | null;
}

/** `locked` is the number of seconds until a word may be guessed again. */
export type FriendRound = Round & { turn: Seat; locked: number };

/** What the server tells each of two friends. */
export interface FriendRoom {
  seat: Seat;
  /** The code of the language of the room's words. */
  language: string;
  /** The host's options, which the next word will have. */
  options: Options;
  /** Null while we wait for a friend. */
  round: FriendRound | null;
  previous: FriendRound | null;
}

export const isOver = (round: Pick<Round, "pattern">): boolean => !round.pattern.includes("_");

export const isWon = (round: Pick<Round, "pattern" | "lives" | "gaveUp">): boolean =>
  isOver(round) && round.lives > 0 && !round.gaveUp;

export const positionOf = ({ pattern, guesses, tries = [] }: Round): Position => ({
  pattern,
  missed: missesOf(pattern, guesses),
  wrongWords: tries.filter((guess) => guess.length > 1 && guess !== secretOf(pattern)),
});
