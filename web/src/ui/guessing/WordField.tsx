import type { Ref } from "preact";
import { LENGTH } from "../../engine/guessing/turns";
import { PLAIN_TYPING } from "../kit/keys";
import { LetterTiles } from "./Tiles";

interface Props {
  label: string;
  value: string;
  onInput: (letters: string) => void;
  field?: Ref<HTMLInputElement>;
}

/** A real text field that looks like tiles, so pasting and a phone's own keyboard work. */
export function WordField({ label, value, onInput, field }: Props) {
  const read = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const letters = input.value.replace(/[^a-z]/gi, "").slice(0, LENGTH);
    // Setting the value interrupts an Android keyboard, so do it only when needed.
    if (letters !== input.value) input.value = letters;
    onInput(letters);
  };
  return (
    <div class="word-field">
      <LetterTiles word={value.toUpperCase()} typing />
      <input
        ref={field}
        aria-label={label}
        value={value}
        onInput={read}
        enterKeyHint="done"
        {...PLAIN_TYPING}
      />
    </div>
  );
}
