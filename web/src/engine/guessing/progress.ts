/** A player's guesses at a secret that the computer holds, in Wordle or Jotto. */

import * as v from "valibot";
import { InputError } from "../errors";
import { upTo } from "../fields";
import { help, keepingHelp } from "../help";
import { highest } from "../merging";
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
  /** By the number of guesses made so far. */
  help,
  /** Whether it was played somewhere else, and reviewed here. */
  elsewhere: v.optional(v.boolean()),
  /** From its review, with each turn's skill. They are kept because a review is slow. */
  scores: v.optional(
    v.object({ skill: upTo(100), luck: upTo(100), turns: v.optional(v.array(upTo(100))) }),
  ),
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

/** A game from elsewhere that is entered again has been corrected, so there the later copy stands. */
export const mergeProgress = <Game extends Progress & { changed: number }>() =>
  keepingHelp(
    highest<Game>((game) => [
      game.elsewhere ? game.changed : 0,
      ...progressRank(isOver(game), game.guesses.length, game.changed),
      !!game.scores,
      !!game.scores?.turns,
    ]),
  );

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
