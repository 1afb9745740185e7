/** A game of Jotto against the computer, as it is stored. The player moves first. */

import type { Progress, Rules, Turn } from "../guessing/turns";

export const JOTTO: Rules = { game: "jotto" };

export const STRENGTHS = ["casual", "keen", "expert"] as const;
export type Strength = (typeof STRENGTHS)[number];

/** The player's notes on the alphabet. */
export type Pad = Partial<Record<string, "out" | "in">>;

/** The fields from `Progress` are about the player's guesses at the computer's word. */
export interface Duel extends Progress<number> {
  /** When it began. It also seeds the computer's choices. */
  started: number;
  strength: Strength;
  /** The player's word, if they asked for the jots to be counted for them. */
  own: string | null;
  theirs: Turn<number>[];
  computer: "hunting" | "found" | "stumped";
  pad: Pad;
}

export function newDuel(puzzle: string, strength: Strength, own: string | null, now: number): Duel {
  const empty = { turns: [], won: false, secret: null, theirs: [], computer: "hunting" as const };
  return { started: now, puzzle, strength, own, pad: {}, ...empty };
}

export const isComputerGuessing = (duel: Duel): boolean =>
  duel.computer === "hunting" && !duel.secret;

export const isTheirTurn = (duel: Duel): boolean =>
  isComputerGuessing(duel) && duel.theirs.length < duel.turns.length;

export const playerWon = (duel: Duel): boolean => duel.won && duel.computer !== "found";

/** Takes back "That is my word", or the refusal to correct a count, so the computer guesses on. */
export function resumed({ computer, theirs }: Duel): Partial<Duel> {
  return { computer: "hunting", theirs: computer === "found" ? theirs.slice(0, -1) : theirs };
}

/** The pad after a tap on a letter: crossed out, then ringed, then plain again. */
export function marked(pad: Pad, letter: string): Pad {
  const { [letter]: mark, ...others } = pad;
  return mark === "in" ? others : { ...others, [letter]: mark === "out" ? "in" : "out" };
}
