/** Turns what a player types, with keys or into a field for one word, into a language's letters. */

import { LONGEST_WORD } from "../../engine/fields";
import { fold, type Language } from "../../engine/words/language";
import { toast } from "./toast";

/** An accent with no letter under it. It is what a dead key shows while it waits for one. */
export const BARE_ACCENT = /[\p{Sk}~ˆ]/u;

/** The folded letters of a text, and any of `marks`. */
export const lettersIn = (text: string, language: Language, marks = ""): string =>
  [...fold(language, text)].filter((each) => (language.alphabet + marks).includes(each)).join("");

/** The same for text that was just typed. A toast names what is dropped, unless it is a space. */
export function lettersTyped(text: string, language: Language, marks = ""): string {
  const letters = lettersIn(text, language, marks);
  const stray = [...fold(language, text)].find(
    (each) => each.trim() && !BARE_ACCENT.test(each) && !letters.includes(each),
  );
  if (stray) toast(`${stray} is not a letter in ${language.name}.`);
  return letters;
}

/**
 * Leaves only the letters in a field, and returns them. It returns undefined if there is nothing new:
 * a dead key is waiting for its letter, or there are too many letters, so `last` was put back.
 */
export function tidyField(
  event: InputEvent,
  language: Language,
  last: string,
  { marks = "", most = LONGEST_WORD } = {},
): string | undefined {
  const field = event.currentTarget as HTMLInputElement;
  // Setting the text now would lose the accent. Some keyboards use quotes as dead keys.
  const end = field.value.slice(-1);
  if (event.isComposing && (BARE_ACCENT.test(end) || /['"]/.test(end))) return undefined;
  const letters = lettersTyped(field.value, language, marks);
  if (letters.length > most) {
    toast(`That is more than ${most} letters.`);
    field.value = last;
    return undefined;
  }
  if (field.value.toUpperCase() !== letters) field.value = letters;
  return letters;
}
