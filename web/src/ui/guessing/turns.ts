/** Reading, changing and describing turns. Judging them is the server's work. */

import { plural } from "../kit/text";
import { type Conflict, LENGTH, type Reply, type Rules, type Turn } from "./calls";

const WORD = new RegExp(`^[A-Z]{${LENGTH}}$`);
const COLOURS = new RegExp(`^[GYB]{${LENGTH}}$`);
const NUMBERS = ["no", "one", "two", "three", "four"];

export const TONES = { G: "right", Y: "near", B: "out" } as const;
export const MEANINGS = { G: "in place", Y: "elsewhere", B: "not there" } as const;
export type Colour = keyof typeof TONES;

export const coloursOf = (reply: string) => [...reply] as Colour[];
export const guessesOf = (turns: readonly Turn[]): string[] => turns.map(({ guess }) => guess);
export const isWord = (value: unknown): value is string =>
  typeof value === "string" && WORD.test(value);

/** Whether something from storage is a list of that game's turns. */
export function areTurns(game: Rules["game"], value: unknown): boolean {
  const isReply = (reply: unknown) =>
    game === "wordle"
      ? typeof reply === "string" && COLOURS.test(reply)
      : Number.isInteger(reply) && Number(reply) >= 0 && Number(reply) <= LENGTH;
  return Array.isArray(value) && value.every((turn) => isWord(turn?.guess) && isReply(turn.reply));
}

export function describeTurn({ guess, reply }: Turn): string {
  if (typeof reply === "number") return `${guess}: ${plural(reply, "jot")}`;
  const tiles = coloursOf(reply).map((colour, at) => `${guess[at]} ${MEANINGS[colour]}`);
  return `${guess}: ${tiles.join(", ")}`;
}

/** The places of grey tiles whose letter is coloured elsewhere in the same guess. */
export function spareTiles({ guess, reply }: Turn): number[] {
  if (typeof reply === "number") return [];
  const found = [...guess].filter((_, at) => reply[at] !== "B");
  return [...guess].flatMap((letter, at) =>
    reply[at] === "B" && found.includes(letter) ? [at] : [],
  );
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

export function corrected<Earned extends Reply>(turns: Turn<Earned>[], conflict: Conflict) {
  return turns.map((turn, at) => {
    const { guess, reply } = conflict.corrections.find((each) => each.turn === at) ?? turn;
    return { guess, reply: reply as Earned };
  });
}

export function reviewHref({ game, hard }: Rules, secret: string, guesses: string[]): string {
  return `#/${game}/review?secret=${secret}&guesses=${guesses.join(",")}${hard ? "&hard=1" : ""}`;
}
