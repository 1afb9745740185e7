import { PLAIN_TYPING } from "./keys";

interface Props {
  label: string;
  value: string;
  onInput: (value: string) => void;
  placeholder?: string;
  /** Makes it a box of this many lines. */
  rows?: number;
  required?: boolean;
  autofocus?: boolean;
  onFocus?: (event: { currentTarget: { select(): void } }) => void;
}

/** A labelled field for words or letters. It shows capitals, and a phone does not correct it. */
export function Field({ label, onInput, ...rest }: Props) {
  const read = (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value);
  const field = { class: "input word", onInput: read, ...PLAIN_TYPING, ...rest };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one of the two
    <label>
      <div class="field-label">{label}</div>
      {rest.rows ? <textarea {...field} /> : <input type="text" {...field} />}
    </label>
  );
}
