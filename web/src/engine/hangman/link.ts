/**
 * Version 1 of the link to a Hangman word, which must still open. New links are version 2, in
 * `setwords/link.ts`.
 *
 * The code spells the secret, disguised so that a friend cannot read it at a glance. It is written
 * in base 36, whose digits are 0 to 9 and then a to z. GARDEN is `1h6zvg5uls`:
 *
 *     1       the version
 *     h6z     a checksum of the secret, which shows whether the link is whole
 *     vg5uls  one digit for each character: its index in CHARACTERS, plus a shift
 *
 * G has index 6, and the first shift is 25. That makes 31, which is the digit `v`. The shifts are
 * worked out from the checksum, so the reader can subtract them again.
 */

import { ENGLISH } from "../words/language";
import { isSecret } from "./pattern";

const VERSION = "1";
const CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ -'";
const BASE = 36;
const MODULUS = 46_649; // the largest prime that has three digits in base 36

const checksumOf = (secret: string): number =>
  [...secret].reduce((sum, character) => (31 * sum + character.charCodeAt(0)) % MODULUS, 1);

/** How far to shift the character at a place. It varies, so that a repeated letter does not show. */
const shift = (checksum: number, place: number): number =>
  (((checksum + 1) * (place + 7) ** 3) % MODULUS) % BASE;

export function codeOf(secret: string): string {
  const checksum = checksumOf(secret);
  const digits = [...secret].map((character, place) =>
    ((CHARACTERS.indexOf(character) + shift(checksum, place)) % BASE).toString(BASE),
  );
  return VERSION + checksum.toString(BASE).padStart(3, "0") + digits.join("");
}

/** The secret in a code, or undefined if the code is damaged. */
export function secretIn(code: string): string | undefined {
  const checksum = Number.parseInt(code.slice(1, 4), BASE);
  const characterAt = (digit: string, place: number) =>
    CHARACTERS[(Number.parseInt(digit, BASE) + BASE - shift(checksum, place)) % BASE];
  const secret = [...code.slice(4)].map(characterAt).join("");
  // A link that was cut short or changed spells another secret, whose code is not this one.
  return isSecret(secret, ENGLISH) && codeOf(secret) === code.toLowerCase() ? secret : undefined;
}
