/** The record of any of the four games. Each engine gives its schema, its outcome and its merge. */

import * as v from "valibot";
import { BOGGLE, isBlank } from "./boggle/record";
import { count, day, phrase } from "./fields";
import { HANGMAN } from "./hangman/record";
import { JOTTO_DUEL } from "./jotto/duel";
import { highest, type Merge } from "./merging";
import { headOf, isDeleted, type Outcome, type Result } from "./record";
import { WORDLE } from "./wordle/game";

const ENGINES = { boggle: BOGGLE, wordle: WORDLE, jotto: JOTTO_DUEL, hangman: HANGMAN };

export type GameName = keyof typeof ENGINES;

export const GAME_NAMES = Object.keys(ENGINES) as GameName[];

/** A finished game whose moves are not known, as the first release stored some. */
const summaryOf = (game: Exclude<GameName, "boggle">) =>
  v.object({
    ...headOf(game),
    summary: v.object({
      kind: v.picklist(["usual", "daily", "shared", "room", "mine"]),
      won: v.boolean(),
      guesses: count,
      secret: v.optional(phrase),
      day: v.optional(day),
      lives: v.optional(count),
      evil: v.optional(v.boolean()),
    }),
  });

const SUMMARY = v.variant("game", [summaryOf("wordle"), summaryOf("jotto"), summaryOf("hangman")]);
const FULL = v.variant("game", [BOGGLE.schema, WORDLE.schema, JOTTO_DUEL.schema, HANGMAN.schema]);

export const RECORD = v.lazy((input) => (Object(input).summary ? SUMMARY : FULL));

export type GameRecord = v.InferOutput<typeof RECORD>;
export type RecordOf<Game extends GameName> = GameRecord & { game: Game };
/** The record of a game that is won or lost. */
export type WordGame = Exclude<GameRecord, { game: "boggle" }>;

export function outcomeOf(record: WordGame): Result;
export function outcomeOf(record: GameRecord): Outcome;
export function outcomeOf(record: GameRecord): Outcome {
  if (!("summary" in record)) return ENGINES[record.game].outcome(record as never);
  const { secret, ...result } = record.summary;
  return { ...result, puzzle: secret, isRepeatable: result.kind === "shared", isFinished: true };
}

/** Whether History lists a game. */
export const isListed = (record: GameRecord): boolean =>
  !isDeleted(record) && !(record.game === "boggle" && isBlank(record));

/** Of copies of one game, a finished one with its moves is best, and then a summary. */
const fuller = highest<GameRecord>((copy) => [outcomeOf(copy).isFinished, !("summary" in copy)]);

/** Merges two copies of one game, such as two tabs or two devices hold. */
export function mergeRecords<Copy extends GameRecord>(one: Copy, other: Copy): Copy {
  const deletions = Math.max(one.deletions, other.deletions);
  const merge = "summary" in one || "summary" in other ? fuller : ENGINES[one.game].merge;
  return (merge as unknown as Merge<Copy>)({ ...one, deletions }, { ...other, deletions });
}
