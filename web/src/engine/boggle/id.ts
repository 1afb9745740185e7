/** Game IDs such as N3E0: the dice, the minimum length, the lexicon and a seed. */

import { InputError } from "../errors";

export const DICE = ["new", "old", "big"] as const;
export type Dice = (typeof DICE)[number];

export const MINIMUMS = [3, 4, 5] as const;
type Minimum = (typeof MINIMUMS)[number];

/** The lexicons with a letter of their own in an ID. Any other is X. */
export const STANDARD_LEXICONS = ["nwl", "enable", "csw"];

export const SEEDS = 10 ** 12;

const BIG_TILES = 25;

export interface Rules {
  dice: Dice;
  min: Minimum;
  /** A lexicon's name, in lower case. */
  lexicon: string;
}

export interface GameId extends Rules {
  seed: number;
}

export const usualMinimum = (dice: Dice): Minimum => (dice === "big" ? 4 : 3);

/** The dice of a typed board only choose its grades, so its size picks them. */
export function diceFor(tiles: number, chosen: Dice): Dice {
  if (tiles >= BIG_TILES) return "big";
  return chosen === "big" ? "new" : chosen;
}

export function formatId({ dice, min, lexicon, seed }: GameId): string {
  const letter = STANDARD_LEXICONS.includes(lexicon) ? lexicon[0] : "x";
  return `${dice[0]}${min}${letter}${seed}`.toUpperCase();
}

/** Reads an ID in either case. X stands for `ownLexicon`, which the ID alone does not name. */
export function parseId(text: string, ownLexicon?: string): GameId {
  const id = text.trim().toLowerCase();
  const dice = DICE.find((name) => name[0] === id[0]);
  const min = MINIMUMS.find((length) => String(length) === id[1]);
  const lexicon = id[2] === "x" ? ownLexicon : STANDARD_LEXICONS.find((name) => name[0] === id[2]);
  const seed = id.slice(3);
  if (!dice) throw new InputError("An ID starts with its dice: N, O or B.");
  if (!min) throw new InputError("An ID's second character is the minimum length: 3, 4 or 5.");
  if (!lexicon && id[2] === "x") throw new InputError("X is a player's own lexicon: use its link.");
  if (!lexicon) throw new InputError("An ID's third character is its lexicon: N, E or C.");
  if (!/^\d{1,12}$/.test(seed)) throw new InputError("An ID ends in a seed of 1 to 12 digits.");
  return { dice, min, lexicon, seed: Number(seed) };
}

/** The date of a daily board, read from its ID. Undefined for any other game. */
export function dayOf(id: string): Date | undefined {
  const [, year, month, day] = id.match(/^N3E(2\d{3})(0[1-9]|1[0-2])([0-3]\d)\d\d$/) ?? [];
  return year ? new Date(Number(year), Number(month) - 1, Number(day)) : undefined;
}
