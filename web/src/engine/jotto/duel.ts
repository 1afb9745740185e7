/** The record of a game of Jotto against the computer. The player moves first. */

import * as v from "valibot";
import { word } from "../fields";
import { GUESSING, isFound, isOver, mergeProgress, resultOf } from "../guessing/progress";
import { COUNTED_TURN, guess } from "../guessing/turns";
import type { Rules } from "../guessing/variants";
import { headOf, newHead, type Result } from "../record";

export const JOTTO: Rules = { game: "jotto" };

export const STRENGTHS = ["casual", "keen", "expert"] as const;
export type Strength = (typeof STRENGTHS)[number];

/** The start also seeds the computer's choices. */
const schema = v.object({
  ...headOf("jotto"),
  ...GUESSING,
  strength: v.picklist(STRENGTHS),
  /** The player's word, if they asked for the jots to be counted for them. */
  own: v.nullable(guess),
  /** The computer's guesses at it. */
  theirs: v.array(COUNTED_TURN),
  computer: v.picklist(["hunting", "found", "stumped"]),
  /** The player's marks on the alphabet. */
  pad: v.record(v.pipe(word, v.length(1)), v.picklist(["out", "in"])),
});

export type Duel = v.InferOutput<typeof schema>;
export type Pad = Duel["pad"];

export const playerWon = (duel: Duel): boolean => isFound(duel) && duel.computer !== "found";

export const JOTTO_DUEL = {
  schema,
  outcome: (duel: Duel): Result => ({
    ...resultOf(duel),
    kind: "usual",
    isRepeatable: false,
    won: playerWon(duel),
  }),
  merge: mergeProgress<Duel>(),
};

export function newDuel(secret: string, strength: Strength, own: string | null, now: number): Duel {
  const unplayed = { guesses: [], gaveUp: false, theirs: [], computer: "hunting" as const };
  return { ...newHead("jotto", now), secret, strength, own, pad: {}, ...unplayed };
}

export const isComputerGuessing = (duel: Duel): boolean =>
  duel.computer === "hunting" && !isOver(duel);

export const isTheirTurn = (duel: Duel): boolean =>
  isComputerGuessing(duel) && duel.theirs.length < duel.guesses.length;

/** Takes back "That is my word", or the refusal to correct a count, so the computer guesses on. */
export function resumed({ computer, theirs }: Duel): Partial<Duel> {
  return { computer: "hunting", theirs: computer === "found" ? theirs.slice(0, -1) : theirs };
}

/** The pad after a tap on a letter: crossed out, then ringed, then plain again. */
export function marked(pad: Pad, letter: string): Pad {
  const { [letter]: mark, ...others } = pad;
  return mark === "in" ? others : { ...others, [letter]: mark === "out" ? "in" : "out" };
}
