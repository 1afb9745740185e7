/**
 * Turns a list of secrets into the code in a link, and back. The address names the game, as in
 * `#/wordle?puzzle=CODE`. GARDEN alone is `2ZW4KR0FSREVO1x2o`, whose parts are:
 *
 *     2             the version. Each game's version 1 holds one English secret
 *     ZW4KR0FSREVO  lines of text in base64url, which hides them from a glance: the language's
 *                   code, then each secret as it was typed, with a tab and its clue if it has one
 *     1x2o          a hash of that, which shows whether the link is whole
 */

import * as v from "valibot";
import { InputError } from "../errors";
import { count, holds } from "../fields";
import { isSecret, LONGEST } from "../hangman/pattern";
import { DAMAGED, fromBase64, HASH_LENGTH, hash, toBase64, visible } from "../linkText";
import { fold, LANGUAGES, type Language } from "../words/language";

export interface Entry {
  /** As its setter wrote it, like "canción". It is folded to be played. */
  secret: string;
  clue?: string;
}

export interface WordSet {
  language: Language;
  entries: Entry[];
}

export const [MOST_ENTRIES, LONGEST_CLUE] = [50, 100];

const VERSION = "2";
const NEWER = "This link needs a newer version of Anadrome.";

export function setCode({ language, entries }: WordSet): string {
  const lines = entries.map(({ secret, clue }) => (clue ? `${secret}\t${clue}` : secret));
  const text = `${language.code}\n${swapped(language, lines.join("\n"))}`;
  const body = toBase64(new TextEncoder().encode(text));
  return VERSION + body + hash(body);
}

/** Four digits from a code's hash. They name the list, and give none of its words away. */
export const listNumber = (code: string): number =>
  1000 + (Number.parseInt(code.slice(-HASH_LENGTH), 36) % 9000);

/** Throws an InputError if the code is damaged or from a later version. */
export function wordSetIn(code: string): WordSet {
  if (/^[3-9]/.test(code)) throw new InputError(NEWER);
  // An app may run the link into the punctuation that follows it.
  const whole = code.match(/^2([\w-]*[a-z\d])/)?.[1] ?? "";
  const body = whole.slice(0, -HASH_LENGTH);
  if (!body || whole !== body + hash(body)) throw new InputError(DAMAGED);
  const [name, ...lines] = new TextDecoder().decode(fromBase64(body)).split("\n");
  const language = LANGUAGES.find((each) => each.code === name);
  if (!language) throw new InputError(NEWER);
  const entries = lines.map((line) => {
    const [secret = "", clue] = swapped(language, line).split("\t");
    return clue ? { secret, clue: visible(clue) } : { secret };
  });
  const isSound = ({ secret, clue = "" }: Entry) =>
    secret.length <= LONGEST &&
    isSecret(fold(language, secret), language) &&
    [...clue].length <= LONGEST_CLUE;
  if (entries.length && entries.length <= MOST_ENTRIES && entries.every(isSound))
    return { language, entries };
  throw new InputError(DAMAGED);
}

/**
 * In UTF-8 a Cyrillic letter takes two bytes, and a Latin one takes one. So in Russian, the 64
 * letters А to я change places with the 64 characters from @ on. Swapping again restores the text.
 */
function swapped({ code }: Language, text: string): string {
  if (code !== "ru") return text;
  const gap = "А".charCodeAt(0) - "@".charCodeAt(0);
  return text.replace(/[@-\x7fА-я]/g, (one) =>
    String.fromCharCode(one.charCodeAt(0) + (one < "А" ? gap : -gap)),
  );
}

export const CODE = v.pipe(
  v.string(),
  holds((code) => !!wordSetIn(code)),
);

/** In a game's record: the list that set its secret, and how many of its games came before. */
export const IN_LIST = v.optional(v.object({ code: CODE, place: count }));

export type InList = NonNullable<v.InferOutput<typeof IN_LIST>>;
