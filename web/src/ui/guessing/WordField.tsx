import type { Ref } from "preact";
import { type Rules, variantOf } from "../../engine/guessing/variants";
import { languageOf } from "../../engine/words/language";
import { PLAIN_TYPING } from "../kit/keys";
import { tidyField } from "../kit/typing";
import { LetterTiles } from "./Tiles";

interface Props {
  label: string;
  rules: Rules;
  /** Folded letters. */
  value: string;
  onInput: (letters: string) => void;
  field?: Ref<HTMLInputElement>;
}

/** A real text field that looks like tiles, so pasting and a phone's own keyboard work. */
export function WordField({ label, rules, value, onInput, field }: Props) {
  const [{ length }, language] = [variantOf(rules), languageOf(rules.language)];
  const read = (event: InputEvent) =>
    onInput(tidyField(event, language, value, { most: length }) ?? value);
  // The field keeps its own text, as setting it would interrupt a dead key or an Android keyboard.
  return (
    <div class="word-field">
      <LetterTiles word={value} length={length} typing />
      <input ref={field} aria-label={label} onInput={read} enterKeyHint="done" {...PLAIN_TYPING} />
    </div>
  );
}
