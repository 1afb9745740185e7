/** Secrets for a player to guess, the codes that name them in a link, and playing a guess. */

import { InputError } from "../errors";
import { anyOf } from "../lists";
import { hardModeDemands, LIMITS, replyTo, unmet } from "./rules";
import { guessesOf, isWord, LENGTH, type Progress, type Reply, type Rules } from "./turns";
import type { WordLists } from "./vocabulary";

// A code is a version, then the word as a number, scrambled so that a glance does not give it away.
const SCRAMBLER = 0x9e3779b97fn;
/** Multiplying by this undoes multiplying by SCRAMBLER, in the lowest 40 bits. */
const UNSCRAMBLER = 0x4c19bc067fn;

export function puzzleCode(secret: string): string {
  const number = [...secret].reduce((sum, letter) => 32 * sum + letter.charCodeAt(0) - 64, 0);
  const scrambled = BigInt.asUintN(40, BigInt(number) * SCRAMBLER);
  return `1${scrambled.toString(16).padStart(10, "0")}`;
}

/** The secret that a code names, which need not be on any list. Undefined if there is none. */
export function puzzleSecret(code: string): string | undefined {
  if (!/^1[0-9a-f]{10}$/i.test(code)) return undefined;
  const number = BigInt.asUintN(40, BigInt(`0x${code.slice(1)}`) * UNSCRAMBLER);
  const letters = [...number.toString(32)].map((digit) => 64 + Number.parseInt(digit, 32));
  const secret = String.fromCharCode(...letters);
  return isWord(secret) ? secret : undefined;
}

export const randomSecret = ({ everyday }: WordLists): string => anyOf(everyday);

/** Python numbers the days from the year 1, and this is its number for 1 January 1970. */
const DAY_OF_EPOCH = 719_163;

/** The secret for a date like "2027-03-02". It is the same for everyone, and in the terminal. */
export const dailySecret = ({ daily }: WordLists, day: string): string =>
  daily[(Date.parse(day) / 86_400_000 + DAY_OF_EPOCH) % daily.length] as string;

/** A game after one more guess. Throws an InputError, with the reason, if it is not allowed. */
export function afterGuess<Earned extends Reply>(
  rules: Rules,
  { words }: WordLists,
  { puzzle, turns }: Progress<Earned>,
  guess: string,
): Progress<Earned> {
  const secret = puzzleSecret(puzzle) as string;
  const won = guess === secret;
  const broken = rules.hard && unmet(hardModeDemands(turns), guess);
  if (guess.length < LENGTH) throw new InputError(`A guess needs ${LENGTH} letters.`);
  if (guessesOf(turns).includes(guess)) throw new InputError(`You have already tried ${guess}.`);
  if (!won && !words.includes(guess)) throw new InputError(`${guess} is not on the list of words.`);
  if (broken) throw new InputError(`Hard mode forbids ${guess}: ${broken}.`);
  const played = [...turns, { guess, reply: replyTo(rules, guess, secret) as Earned }];
  const isOver = won || played.length === LIMITS[rules.game];
  return { puzzle, turns: played, won, secret: isOver ? secret : null };
}

export function afterGivingUp<Earned>({ puzzle, turns }: Progress<Earned>): Progress<Earned> {
  return { puzzle, turns, won: false, secret: puzzleSecret(puzzle) as string };
}
