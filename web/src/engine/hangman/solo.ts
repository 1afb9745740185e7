/** The rules of a game for one player, fair or evil. */

import * as v from "valibot";
import { language, phrase } from "../fields";
import { help } from "../help";
import { anyOf } from "../lists";
import { headOf, newHead } from "../record";
import { IN_LIST } from "../setwords/link";
import { type Move, OPTIONS, type Options, type Round } from "./match";
import { fitting, missesOf, partition, patternOf } from "./pattern";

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
  /** A position is named by the number of guesses made. */
  help,
});

export type Solo = v.InferOutput<typeof SOLO>;

/** An evil game answers with a miss, unless a hit would leave this many times as many words. */
const MISS_WORTH = 4;

export function newSolo(secret: string, options: Options, now: number, shared = false): Solo {
  const head = newHead("hangman", now);
  return { ...head, ...options, mode: "alone", secret, shared, guesses: [], gaveUp: false };
}

const lettersOf = ({ guesses }: Solo): string =>
  guesses.filter((guess) => guess.length === 1).join("");

/** What the player sees. A wrong letter or a wrong word costs a life. */
export function roundOf(game: Solo): Round {
  const { start, secret, evil, gaveUp } = game;
  const moves = game.guesses.map(
    (guess): Move =>
      guess.length === 1
        ? { by: "a", guess, kind: "letter", right: secret.includes(guess) }
        : { by: "a", guess, kind: "word", right: guess === secret },
  );
  const misses = moves.filter(({ right }) => !right).length;
  const [guesses, lives] = [lettersOf(game), game.lives - misses];
  const isRevealed = gaveUp || lives <= 0 || game.guesses.includes(secret);
  return {
    start,
    pattern: patternOf(secret, isRevealed ? secret : guesses),
    guesses,
    lives,
    misses,
    evil,
    gaveUp,
    turn: "a",
    unlocks: 0,
    last: moves.at(-1),
    moves,
  };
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
  const missWorth = lives === 1 ? Number.POSITIVE_INFINITY : MISS_WORTH;
  const hardness = (part: string[]) =>
    part.length * (missesOf(part[0] as string, guess) ? missWorth : 1);
  const parts = [...partition(words, guess, String).values()];
  return parts.reduce((hardest, part) => (hardness(part) > hardness(hardest) ? part : hardest));
}
