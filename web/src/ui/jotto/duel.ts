/** A game of Jotto against the computer, as it is stored. The player moves first. */

import type { Progress, Rules, Turn } from "../guessing/calls";
import { areTurns, isWord } from "../guessing/turns";
import { plural } from "../kit/text";

export const JOTTO: Rules = { game: "jotto" };

export const STRENGTHS = {
  casual: { name: "Casual", hint: "It recalls only its last two counts." },
  keen: { name: "Keen", hint: "It recalls its last three counts." },
  expert: { name: "Expert", hint: "It forgets nothing, and looks ahead." },
} as const;

export type Strength = keyof typeof STRENGTHS;

export const isStrength = (value: unknown): value is Strength =>
  typeof value === "string" && Object.hasOwn(STRENGTHS, value);

/** The player's notes on the alphabet. */
export type Pad = Partial<Record<string, "out" | "in">>;

/** What it has of `Progress` is the player's hunt for the computer's word. */
export interface Duel extends Progress<number> {
  /** When it began. It also seeds the computer's choices. */
  started: number;
  puzzle: string;
  strength: Strength;
  /** The player's word, if they asked for the jots to be counted for them. */
  own: string | null;
  theirs: Turn<number>[];
  computer: "hunting" | "found" | "stumped";
  pad: Pad;
}

export function revive(stored: unknown): Duel | null {
  const duel = stored as Duel | undefined;
  const isSound =
    Number.isSafeInteger(duel?.started) &&
    typeof duel?.puzzle === "string" &&
    isStrength(duel.strength) &&
    [duel.turns, duel.theirs].every((turns) => areTurns("jotto", turns)) &&
    [duel.secret, duel.own].every((word) => word === null || isWord(word)) &&
    typeof duel.won === "boolean" &&
    ["hunting", "found", "stumped"].includes(duel.computer) &&
    Object.values({ ...duel.pad }).every((mark) => mark === "out" || mark === "in");
  return isSound ? { ...duel, pad: { ...duel.pad } } : null;
}

export const isHunting = (duel: Duel): boolean => duel.computer === "hunting" && !duel.secret;

export const isTheirTurn = (duel: Duel): boolean =>
  isHunting(duel) && duel.theirs.length < duel.turns.length;

export const playerWon = (duel: Duel): boolean => duel.won && duel.computer !== "found";

/** What the player's last guess earned, as a sentence. */
export function lastEarned({ turns }: Duel): string {
  const last = turns.at(-1);
  return last ? `${last.guess} earned ${plural(last.reply, "jot")}.` : "";
}

/** The pad after a tap on a letter: crossed out, then ringed, then plain again. */
export function marked(pad: Pad, letter: string): Pad {
  const { [letter]: mark, ...others } = pad;
  return mark === "in" ? others : { ...others, [letter]: mark === "out" ? "in" : "out" };
}
