/** Secrets for a player to guess, and the codes that name them in a link. */

import { anyOf } from "../lists";
import { setCode, wordSetIn } from "../setwords/link";
import { fold, languageOf } from "../words/language";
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
  return /^[A-Z]{5}$/.test(secret) ? secret : undefined;
}

/** The code for a link to any secret. Version 1 is shorter, but is only for five English letters. */
export function linkCode({ secret, language }: { secret: string; language?: string }): string {
  if (!language && secret.length === 5) return puzzleCode(secret);
  return setCode({ language: languageOf(language), entries: [{ secret }] });
}

/** The secret in a code that `linkCode` made, or undefined. */
export function linkedSecret(code: string): string | undefined {
  try {
    const { language, entries } = wordSetIn(code);
    return fold(language, entries[0]?.secret ?? "");
  } catch {
    return puzzleSecret(code);
  }
}

export const randomSecret = ({ everyday }: WordLists): string => anyOf(everyday);

/** Python numbers the days from the year 1, and this is its number for 1 January 1970. */
const DAY_OF_EPOCH = 719_163;

/** The secret for a date like "2027-03-02". It is the same for everyone, and in the terminal. */
export const dailySecret = ({ daily }: WordLists, day: string): string =>
  daily[(Date.parse(day) / 86_400_000 + DAY_OF_EPOCH) % daily.length] as string;
