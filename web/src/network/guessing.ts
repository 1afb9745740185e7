/** The server's Wordle and Jotto routes, as /openapi.json describes them. */

import type { Conflict, Progress, Reply, Rules, Turn } from "../engine/guessing/turns";
import { post, RefusalError } from "./api";

export interface Appraisal {
  word: string;
  bits: number;
  expected: number;
  worst: number;
  chance: number;
  candidate: boolean;
}

export interface Hint {
  remaining: number;
  candidates: string[];
  guesses: Appraisal[];
  most_bits: number;
  widened: boolean;
  solved: boolean;
}

export interface Group {
  reply: Reply;
  size: number;
}

export interface TurnReview extends Turn {
  before: number;
  left: string[];
  played: Appraisal;
  best: Appraisal;
  best_reply: Reply;
  split: Group[];
  best_split: Group[];
  skill: number;
  luck: number;
  remark: string;
}

export interface Review {
  secret: string;
  turns: TurnReview[];
  widened: boolean;
  skill: number;
  luck: number;
  summary: string;
}

function route<Body, Answer>(name: string) {
  return ({ game, hard }: Rules, body: Body, signal?: AbortSignal): Promise<Answer> =>
    post(`${game}/${name}${hard ? "?hard=true" : ""}`, body, signal);
}

export const askReply = route<{ guess: string; secret: string }, { reply: Reply }>("reply");
export const askHint = route<{ turns: Turn[] }, Hint>("hint");
export const askReview = route<{ secret: string; guesses: string[] }, Review>("review");
export const askPuzzle = route<{ day?: string }, { puzzle: string }>("puzzle");
export const askMove = route<
  { turns: Turn[]; strength: string; seed: number },
  { guess: string; remaining: number }
>("move");

export function askPlay<Earned>(rules: Rules, puzzle: string, guesses: string[], resign = false) {
  return route<object, Progress<Earned>>("play")(rules, { puzzle, guesses, resign });
}

/** The details of an error that means "no word fits these replies". */
export const conflictOf = (error: unknown): Conflict | undefined =>
  error instanceof RefusalError && error.status === 409
    ? (error.body as unknown as Conflict)
    : undefined;
