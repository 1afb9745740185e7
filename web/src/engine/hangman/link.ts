/**
 * The code that carries a secret in a link: a version, a check, then one digit for each character.
 * The check catches a link that was cut short, and it seeds the shifts that hide the secret.
 */

import { InputError } from "../errors";
import { isSecret } from "./pattern";

const VERSION = "1";
const CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ -'";
const BASE = 36;
const MODULUS = 46_649; // the largest prime that has three digits in base 36

const checkOf = (secret: string): number =>
  [...secret].reduce((sum, character) => (31 * sum + character.charCodeAt(0)) % MODULUS, 1);

const shift = (check: number, place: number): number =>
  (((check + 1) * (place + 7) ** 3) % MODULUS) % BASE;

export function codeOf(secret: string): string {
  const check = checkOf(secret);
  const digits = [...secret].map((character, place) =>
    ((CHARACTERS.indexOf(character) + shift(check, place)) % BASE).toString(BASE),
  );
  return VERSION + check.toString(BASE).padStart(3, "0") + digits.join("");
}

/** The secret in a code. Throws an InputError if the code is damaged or from a later version. */
export function secretIn(code: string): string {
  if (/^[2-9]/.test(code)) throw new InputError("This link needs a newer version of Anadrome.");
  const check = Number.parseInt(code.slice(1, 4), BASE);
  const characters = [...code.slice(4)].map(
    (digit, place) =>
      CHARACTERS[(Number.parseInt(digit, BASE) + BASE - shift(check, place)) % BASE],
  );
  const secret = characters.join("");
  if (isSecret(secret) && codeOf(secret) === code.toLowerCase()) return secret;
  throw new InputError("This link is damaged or cut short. Ask your friend to send it again.");
}
