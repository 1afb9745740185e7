/** The text that describes turns and their figures. */

import { coloursOf, spareTiles, type Turn } from "../../engine/guessing/turns";
import type { Rules } from "../../engine/guessing/variants";
import { plural } from "../kit/text";

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven"];

export const TONES = { G: "right", Y: "near", B: "out" } as const;
export const MEANINGS = { G: "in place", Y: "elsewhere", B: "not there" } as const;

export function describeTurn({ guess, reply }: Turn): string {
  if (typeof reply === "number") return `${guess}: ${plural(reply, "jot")}`;
  const tiles = coloursOf(reply).map((colour, at) => `${guess[at]} ${MEANINGS[colour]}`);
  return `${guess}: ${tiles.join(", ")}`;
}

/** Why a repeated letter is grey, or "" if none is. */
export function explainGrey(turn: Turn): string {
  const spare = spareTiles(turn).map((at) => turn.guess.charAt(at));
  const explain = (letter: string) => {
    const grey = spare.filter((each) => each === letter).length;
    const held = [...turn.guess].filter((each) => each === letter).length - grey;
    const has = `${NUMBERS[held]}\u00a0${letter}${held > 1 ? "s" : ""}`;
    return `The word has only ${has}, so the ${grey > 1 ? "others are" : "other is"} grey.`;
  };
  return [...new Set(spare)].map(explain).join(" ");
}

/** An average number of words: 2.4, but 24. */
export const roughly = (words: number): number => Number(words.toFixed(words < 10 ? 1 : 0));

export function reviewHref(rules: Rules, secret: string, guesses: string[]): string {
  const { game, language, hard, evil } = rules;
  const options = [language && `language=${language}`, hard && "hard=1", evil && "evil=1"];
  const query = [`secret=${secret}`, `guesses=${guesses.join(",")}`, ...options.filter(Boolean)];
  return `#/${game}/review?${query.join("&")}`;
}
