/** The rules of a game for one player, fair or evil. */

import * as v from "valibot";
import { language, phrase } from "../fields";
import { help } from "../help";
import { anyOf, grouped } from "../lists";
import { headOf, newHead } from "../record";
import { IN_LIST } from "../setwords/link";
import { OPTIONS, type Options, type Round } from "./match";
import { fitting, patternOf, placesOf } from "./pattern";

export const SOLO = v.object({
  ...headOf("hangman"),
  ...OPTIONS,
  mode: v.literal("alone"),
  language,
  /** In an evil game, this is one of the words that still fit, and it changes with the guesses. */
  secret: phrase,
  /** Whether the secret came in a link. */
  shared: v.boolean(),
  list: IN_LIST,
  /** Letters and whole words, in the order guessed. */
  guesses: v.array(phrase),
  gaveUp: v.boolean(),
  /** By the number of guesses made so far. */
  help,
});

export type Solo = v.InferOutput<typeof SOLO>;

/** An evil game answers with a miss, unless a hit would leave this many times as many words. */
const MISS_WORTH = 4;

export function newSolo(secret: string, options: Options, now: number, shared = false): Solo {
  const head = newHead("hangman", now);
  return { ...head, ...options, mode: "alone", secret, shared, guesses: [], gaveUp: false };
}

/** What the player sees. A wrong letter or a wrong word costs a life. */
export function roundOf(game: Solo): Round {
  const { start, secret, evil, gaveUp, guesses: tries } = game;
  const isRight = (guess: string) => (guess.length > 1 ? guess === secret : secret.includes(guess));
  const misses = tries.filter((guess) => !isRight(guess)).length;
  const guesses = tries.filter((guess) => guess.length === 1).join("");
  const lives = game.lives - misses;
  const isRevealed = gaveUp || lives <= 0 || tries.includes(secret);
  const pattern = patternOf(secret, isRevealed ? secret : guesses);
  const last = tries.map((guess) => ({ guess, right: isRight(guess) })).at(-1);
  return { start, pattern, guesses, lives, misses, evil, gaveUp, tries, last };
}

/** The game after a letter or a word. A repeat costs nothing. An evil game draws on `secrets`. */
export function afterGuess(game: Solo, guess: string, secrets: string[]): Solo {
  if (game.guesses.includes(guess) || !roundOf(game).pattern.includes("_")) return game;
  const secret = game.evil ? anyOf(hardestPart(game, guess, secrets)) : game.secret;
  return { ...game, secret, guesses: [...game.guesses, guess] };
}

/** The words that an evil game keeps after a guess. On the last life, it misses if it can. */
function hardestPart(game: Solo, guess: string, secrets: string[]): string[] {
  const { pattern, guesses, lives } = roundOf(game);
  const shape = fitting(pattern, guesses);
  const ruledOut = [...game.guesses, guess];
  const words = secrets.filter((word) => shape.test(word) && !ruledOut.includes(word));
  if (!words.length) return [game.secret];
  if (guess.length > 1) return words;
  const missWorth = lives === 1 ? Infinity : MISS_WORTH;
  const hardness = ([places, part]: [number, string[]]) => part.length * (places ? 1 : missWorth);
  const parts = [...grouped(words, (word) => placesOf(guess, word))];
  return parts.reduce((hardest, part) => (hardness(part) > hardness(hardest) ? part : hardest))[1];
}
