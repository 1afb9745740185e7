/** What the links that carry other people's text have in common. */

import { InputError } from "./errors";

export const DAMAGED = "This link is damaged or cut short. Ask for it again, and copy all of it.";

const INVISIBLE = /[\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** A name or a clue on one line, without the characters that hide or that turn the text around. */
export const visible = (text: string): string =>
  text
    .replace(INVISIBLE, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

export const HASH_LENGTH = 4;

/** FNV-1a, in base 36. Browsers withhold their own hash functions from pages on plain HTTP. */
export function hash(text: string): string {
  let state = 0x811c9dc5;
  for (let at = 0; at < text.length; at++)
    state = Math.imul(state ^ text.charCodeAt(at), 0x1000193);
  return (state >>> 0).toString(36).padStart(HASH_LENGTH, "0").slice(-HASH_LENGTH);
}

export const toBase64 = (bytes: Uint8Array): string =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

export function fromBase64(text: string): Uint8Array {
  try {
    const bytes = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    return Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  } catch {
    throw new InputError(DAMAGED);
  }
}
