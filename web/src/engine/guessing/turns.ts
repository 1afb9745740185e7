/** Reading and changing the turns of Wordle and Jotto. */

import * as v from "valibot";
import { language, lexicon, matching, upTo, word } from "../fields";
import { help } from "../help";
import { GAMES, type Rules, USUAL_LENGTH } from "./variants";

/** Wordle's colours, like "GBBYG", or Jotto's count of jots. */
export type Reply = string | number;

export interface Turn<Earned = Reply> {
  guess: string;
  reply: Earned;
}

export type Colour = "G" | "Y" | "B";

export const guess = v.pipe(word, v.length(USUAL_LENGTH));
export const wordleGuess = v.pipe(
  word,
  v.check(({ length }) => GAMES.wordle.lengths.includes(length)),
);
export const COLOURED_TURN = v.pipe(
  v.object({ guess: wordleGuess, reply: matching(/^[GYB]+$/) }),
  v.check(({ guess, reply }) => guess.length === reply.length),
);
export const COUNTED_TURN = v.object({ guess, reply: upTo(USUAL_LENGTH) });

/** The stored fields that say which words a game is played with. */
export const WORDS = { language, lexicon: v.optional(lexicon) };

/** What the player has told Assist about a game that is played somewhere else. */
export const assistedGame = (turn: v.GenericSchema<Turn>) =>
  v.object({
    ...WORDS,
    turns: v.array(turn),
    /** A guess whose reply is still being entered. */
    pending: v.nullable(turn),
    /** Whether the last guess was the secret. In Jotto its reply cannot say so. */
    found: v.optional(v.boolean()),
    help,
  });

export type AssistedGame = v.InferOutput<ReturnType<typeof assistedGame>>;

export const NO_TURNS: AssistedGame = { turns: [], pending: null };

export const coloursOf = (reply: string) => [...reply] as Colour[];
export const guessesOf = (turns: readonly Turn[]): string[] => turns.map(({ guess }) => guess);

/** The places of grey tiles whose letter is coloured elsewhere in the same guess. */
export function spareTiles({ guess, reply }: Turn): number[] {
  if (typeof reply === "number") return [];
  const found = [...guess].filter((_, at) => reply[at] !== "B");
  return [...guess].flatMap((letter, at) =>
    reply[at] === "B" && found.includes(letter) ? [at] : [],
  );
}

/** The reply to start from: a letter that was green in its place will be green again. */
export function likelyReply({ game }: Rules, guess: string, turns: Turn[]): Reply {
  const wasGreen = (letter: string, at: number) =>
    turns.some((turn) => turn.guess[at] === letter && String(turn.reply)[at] === "G");
  const colours = [...guess].map((letter, at) => (wasGreen(letter, at) ? "G" : "B"));
  return GAMES[game].isPlaced ? colours.join("") : 0;
}

/** The reply after a tap on one tile: grey, then yellow, then green. */
export function recoloured(reply: string, at: number): string {
  const next = { B: "Y", Y: "G", G: "B" } as const;
  return coloursOf(reply)
    .map((colour, place) => (place === at ? next[colour] : colour))
    .join("");
}

export function withReply<Earned extends Reply>(turns: Turn<Earned>[], at: number, reply: Earned) {
  return turns.map((turn, place) => (place === at ? { ...turn, reply } : turn));
}
