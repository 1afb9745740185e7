/** A player's guesses at a secret that the computer holds, in Wordle or Jotto. */

import * as v from "valibot";
import { InputError } from "../errors";
import { upTo } from "../fields";
import { progressRank } from "../record";
import { hardModeDemands, turnsOf, unmet } from "./rules";
import { guess, type Reply, type Turn, WORDS } from "./turns";
import { type Rules, variantName, variantOf } from "./variants";

/** The fields that both games' records have. */
export const GUESSING = {
  ...WORDS,
  secret: guess,
  guesses: v.array(guess),
  gaveUp: v.boolean(),
  /** From its review. They are kept because a review is slow. */
  scores: v.optional(v.object({ skill: upTo(100), luck: upTo(100) })),
};

export type Progress = Rules & v.InferOutput<v.ObjectSchema<typeof GUESSING, undefined>>;

export const isFound = ({ secret, guesses }: Progress): boolean => guesses.includes(secret);

export const isOver = (game: Progress): boolean =>
  isFound(game) || game.gaveUp || game.guesses.length >= variantOf(game).limit;

export const turnsIn = <Earned extends Reply>(game: Progress) =>
  turnsOf(game, game.guesses, game.secret) as Turn<Earned>[];

export const resultOf = (game: Progress) => ({
  puzzle: game.secret,
  variant: variantName(game),
  isFinished: isOver(game),
  won: isFound(game),
  guesses: game.guesses.length,
});

export const rankOf = (game: Progress & { changed: number }) => [
  ...progressRank(isOver(game), game.guesses.length, game.changed),
  !!game.scores,
];

/** The guesses after one more. Throws an InputError, with the reason, if it is not allowed. */
export function withGuess(game: Progress, guess: string, words: string[]): string[] {
  const broken = game.hard && unmet(hardModeDemands(turnsIn(game)), guess);
  const { length } = game.secret;
  if (guess.length < length) throw new InputError(`A guess needs ${length} letters.`);
  if (game.guesses.includes(guess)) throw new InputError(`You have already tried ${guess}.`);
  if (guess !== game.secret && !words.includes(guess)) {
    throw new InputError(`${guess} is not on the list of words.`);
  }
  if (broken) throw new InputError(`Hard mode forbids ${guess}: ${broken}.`);
  return [...game.guesses, guess];
}
