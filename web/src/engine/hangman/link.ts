/**
 * Reads version 1 of the link to a secret. New links are version 2, in `setwords/link.ts`.
 * GARDEN is `1h6zvg5uls`, whose parts are:
 *
 *     1       the version of this format
 *     h6z     the check: a hash of the secret, as three digits in base 36 (0 to 9, then a to z)
 *     vg5uls  one such digit for each character: its index in CHARACTERS, plus a shift
 *
 * G has index 6 and is shifted by 25, which makes 31, or `v`. The shifts stop a friend from reading
 * the word in the link. They are no encryption: the check is all that it takes to undo them.
 */

import { InputError } from "../errors";
import { DAMAGED } from "../linkText";
import { ENGLISH } from "../words/language";
import { isSecret } from "./pattern";

const VERSION = "1";
const CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ -'";
const BASE = 36;
const MODULUS = 46_649; // the largest prime that has three digits in base 36

const checkOf = (secret: string): number =>
  [...secret].reduce((sum, character) => (31 * sum + character.charCodeAt(0)) % MODULUS, 1);

/** How far to shift the character at a place. It varies, so that a repeated letter does not show. */
const shift = (check: number, place: number): number =>
  (((check + 1) * (place + 7) ** 3) % MODULUS) % BASE;

export function codeOf(secret: string): string {
  const check = checkOf(secret);
  const digits = [...secret].map((character, place) =>
    ((CHARACTERS.indexOf(character) + shift(check, place)) % BASE).toString(BASE),
  );
  return VERSION + check.toString(BASE).padStart(3, "0") + digits.join("");
}

/** The secret in a code. Throws an InputError if the code is damaged. */
export function secretIn(code: string): string {
  const check = Number.parseInt(code.slice(1, 4), BASE);
  const characters = [...code.slice(4)].map(
    (digit, place) =>
      CHARACTERS[(Number.parseInt(digit, BASE) + BASE - shift(check, place)) % BASE],
  );
  const secret = characters.join("");
  // A link that was cut short or changed spells another secret, whose code is not this one.
  if (isSecret(secret, ENGLISH) && codeOf(secret) === code.toLowerCase()) return secret;
  throw new InputError(DAMAGED);
}
