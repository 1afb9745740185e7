/** The record of a game of Wordle, and which game an address asks for. */

import * as v from "valibot";
import { day } from "../fields";
import { GUESSING, isOver, mergeProgress, resultOf } from "../guessing/progress";
import { wordleGuess } from "../guessing/turns";
import { variantName, variantOf } from "../guessing/variants";
import { dayAt, headOf, newHead, type Result } from "../record";
import { IN_LIST } from "../setwords/link";
import { languageOf, spells } from "../words/language";

const fields = v.object({
  ...headOf("wordle"),
  ...GUESSING,
  secret: wordleGuess,
  guesses: v.array(wordleGuess),
  hard: v.boolean(),
  evil: v.optional(v.boolean()),
  /** Whether the secret came in a link. */
  shared: v.boolean(),
  /** The date of a daily word. */
  day: v.optional(day),
  list: IN_LIST,
});

export type WordleGame = v.InferOutput<typeof fields>;

function isSound(game: WordleGame): boolean {
  const { length, limit, language } = variantOf(game);
  const fits = (word: string) => word.length === length && spells(languageOf(language), word);
  return game.guesses.length <= limit && [game.secret, ...game.guesses].every(fits);
}

const schema = v.pipe(fields, v.check(isSound));

function outcome(game: WordleGame): Result {
  const { day, shared, guesses } = game;
  const kind = day ? "daily" : shared ? "shared" : "usual";
  const left = game.evil ? undefined : variantOf(game).limit - guesses.length;
  return { ...resultOf(game), kind, day, isRepeatable: shared, left };
}

export const WORDLE = { schema, outcome, merge: mergeProgress<WordleGame>() };

/** A word to play: a day's, one from a link, or else a random one. */
export type Source = Pick<
  WordleGame,
  "secret" | "shared" | "day" | "list" | "language" | "lexicon" | "evil"
>;

export function newGame(source: Source, hard: boolean, now: number): WordleGame {
  return { ...newHead("wordle", now), ...source, hard, guesses: [], gaveUp: false };
}

/** A friend in another time zone can send a daily word this long before or after its day. */
const NEARBY_MS = 3 * 24 * 60 * 60 * 1000;

/**
 * Whether a game is the one that a source asks for. A link to a day's word and that day's game are
 * one game, so that nobody plays the word twice.
 */
export function isGameOf(source: Source, game: WordleGame): boolean {
  const { secret, shared, day, list } = source;
  if (list || game.list) return list?.code === game.list?.code && list?.place === game.list?.place;
  if (game.elsewhere || variantName({ ...source, game: "wordle" }) !== variantName(game))
    return false;
  if (!day && !shared) return !game.day && !game.shared;
  if (day && game.day) return day === game.day;
  if (secret !== game.secret || (!game.day && !game.shared)) return false;
  const isNearby = Math.abs((day ? Date.parse(day) : Date.now()) - game.changed) < NEARBY_MS;
  return isNearby || !isOver(game) || (!day && game.shared);
}

/** The player's own date, as YYYY-MM-DD. */
export const today = (now = new Date()): string => dayAt(now.getTime());

/** Whether some text is a real date, as YYYY-MM-DD, from 1970 up to today. */
export const isPlayableDay = (day: string): boolean =>
  dayAt(Date.parse(day), 0) === day && day >= "1970" && day <= today();
