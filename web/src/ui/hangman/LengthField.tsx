import { useState } from "preact/hooks";
import { LONGEST, letterCount, readLengths, resized } from "../../engine/hangman/pattern";
import { Button } from "../kit/Button";
import { Field } from "../kit/Field";
import { Sheet } from "../kit/Sheet";
import { Stepper } from "./Stepper";

interface Props {
  pattern: string;
  onChange: (pattern: string) => void;
}

/** Sets the number of letters. In a phrase, it changes the last word. */
export function LengthField({ pattern, onChange }: Props) {
  const letters = letterCount(pattern);
  return (
    <Stepper
      label="letters"
      value={letters}
      range={{ least: 2, most: letters + LONGEST - pattern.length }}
      onChange={(count) => onChange(resized(pattern, count))}
    />
  );
}

/** Asks for the length of each word of a phrase, and gives its blanks. */
export function PhraseButton({ onChange }: Pick<Props, "onChange">) {
  const [typed, setTyped] = useState<string>();
  const pattern = readLengths(typed ?? "");
  const use = () => {
    if (!pattern) return;
    setTyped(undefined);
    onChange(pattern);
  };
  return (
    <>
      <Button onClick={() => setTyped("")}>Phrase</Button>
      {typed !== undefined && (
        <Sheet title="A phrase" onClose={() => setTyped(undefined)}>
          <form class="stack" onSubmit={use}>
            <Field
              label="Letters in each word"
              placeholder="3 5"
              value={typed}
              onInput={setTyped}
            />
            <p class={/\p{L}/u.test(typed) ? "notice error" : "field-hint"}>
              Type the number of letters in each word, up to {LONGEST} places in all. ICE CREAM is 3
              5, X-RAY is 1-3, and IT’S HOT is 2’1 3.
            </p>
            <Button type="submit" kind="primary" disabled={!pattern}>
              Use these blanks
            </Button>
          </form>
        </Sheet>
      )}
    </>
  );
}
