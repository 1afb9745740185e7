/** Reads a field that holds one word, such as the word being played or looked up. */

import { LONGEST_WORD } from "../../engine/fields";
import { fold, type Language } from "../../engine/words/language";
import { toast } from "../kit/toast";

/** The folded letters of a text, and any of `marks`. */
export const lettersIn = (text: string, language: Language, marks = ""): string =>
  [...fold(language, text)]
    .filter((letter) => (language.alphabet + marks).includes(letter))
    .slice(0, LONGEST_WORD)
    .join("");

/**
 * Takes from a field what `lettersIn` drops, says why if that is a letter, and returns the rest. It
 * returns undefined while a dead key waits for its letter, as a change would lose the accent.
 */
export function tidyField(event: InputEvent, language: Language, marks = ""): string | undefined {
  const field = event.currentTarget as HTMLInputElement;
  if (event.isComposing && /[\p{Sk}~ˆ'"]$/u.test(field.value)) return undefined;
  const letters = lettersIn(field.value, language, marks);
  const stray = fold(language, field.value)
    .match(/\p{L}/gu)
    ?.find((each) => !language.alphabet.includes(each));
  if (stray) toast(`${stray} is not a letter in ${language.name}.`);
  if (field.value.toUpperCase() !== letters) field.value = letters;
  return letters;
}
