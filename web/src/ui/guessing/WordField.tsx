import { useRef } from "preact/hooks";
import { type Rules, variantOf } from "../../engine/guessing/variants";
import { languageOf } from "../../engine/words/language";
import { PLAIN_TYPING, useKeys } from "../kit/keys";
import { tidyField } from "../kit/typing";
import { LetterTiles } from "./Tiles";

interface Props {
  label: string;
  rules: Rules;
  /** Folded letters. */
  value: string;
  onInput: (letters: string) => void;
}

/** A real text field that looks like tiles, so pasting and a phone's own keyboard work. */
export function WordField({ label, rules, value, onInput }: Props) {
  const [{ length }, language] = [variantOf(rules), languageOf(rules.language)];
  const field = useRef<HTMLInputElement>(null);
  // Typing anywhere on the page goes to the field. Focusing it at once would raise a phone's keys.
  useKeys(({ key }) => void (/^(\p{L}|Dead)$/u.test(key) && field.current?.focus()));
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
