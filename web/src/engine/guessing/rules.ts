/** The rules of Wordle and Jotto: what a guess earns, and what hard mode allows. */

import type { Reply, Turn } from "./turns";
import { GAMES, type Rules, type Variant, variantOf } from "./variants";

export const isAllGreen = (reply: Reply): boolean => /^G+$/.test(String(reply));

/** Wordle's reply. Greens are given first, then yellows from the left: GEESE at THOSE is BBBGG. */
export function colours(guess: string, secret: string): string {
  const unmatched = [...secret].filter((letter, at) => letter !== guess[at]);
  const colour = (letter: string, at: number) => {
    if (letter === secret[at]) return "G";
    if (!unmatched.includes(letter)) return "B";
    unmatched.splice(unmatched.indexOf(letter), 1);
    return "Y";
  };
  return [...guess].map(colour).join("");
}

/** Jotto's reply: the letters that pair off in any place, which are Wordle's greens and yellows. */
export const jots = (guess: string, secret: string): number =>
  colours(guess, secret).replaceAll("B", "").length;

export const replyTo = ({ game }: Rules, guess: string, secret: string): Reply =>
  GAMES[game].isPlaced ? colours(guess, secret) : jots(guess, secret);

export const turnsOf = (rules: Rules, guesses: string[], secret: string): Turn[] =>
  guesses.map((guess) => ({ guess, reply: replyTo(rules, guess, secret) }));

/** Whether a secret would have given every reply. */
export const explains = (rules: Rules, turns: Turn[], secret: string): boolean =>
  turns.every(({ guess, reply }) => replyTo(rules, guess, secret) === reply);

/** Something that hard mode requires of a guess. */
interface Demand {
  pattern: RegExp;
  text: string;
}

const ORDINALS = ["1st", "2nd", "3rd"];
const TIMES = ["", "", " twice"];

/** Greens stay in place, and green and yellow letters are used again. Greys may be used too. */
export function hardModeDemands(turns: Turn[]): Demand[] {
  return turns.flatMap(({ guess, reply }) => {
    const tiles = [...guess].map((letter, at) => ({ letter, at, colour: String(reply)[at] }));
    const found = tiles.filter(({ colour }) => colour !== "B");
    const placed = found
      .filter(({ colour }) => colour === "G")
      .map(({ letter, at }) => ({
        pattern: new RegExp(`^.{${at}}${letter}`),
        text: `the ${ORDINALS[at] ?? `${at + 1}th`} letter must be ${letter}`,
      }));
    const used = found.map(({ letter }, place) => {
      const times = found.slice(0, place + 1).filter((tile) => tile.letter === letter).length;
      return {
        pattern: new RegExp(`(?:${letter}.*){${times}}`),
        text: `it must contain ${letter}${TIMES[times] ?? ` ${times} times`}`,
      };
    });
    return [...placed, ...used];
  });
}

/** The first demand that a guess fails, in words, or undefined if it meets them all. */
export const unmet = (demands: Demand[], guess: string): string | undefined =>
  demands.find(({ pattern }) => !pattern.test(guess))?.text;

/** The rules that some turns were played by. It was not hard mode if any of them breaks it. */
export function rulesFollowed(rules: Rules, turns: Turn[]): Variant {
  const obeys = ({ guess }: Turn, at: number) => !unmet(hardModeDemands(turns.slice(0, at)), guess);
  const variant = variantOf(rules);
  return { ...variant, hard: variant.isPlaced && variant.hard && turns.every(obeys) };
}
