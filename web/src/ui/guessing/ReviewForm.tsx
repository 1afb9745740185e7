import { useState } from "preact/hooks";
import { isWord, LENGTH, type Rules } from "../../engine/guessing/turns";
import { results } from "../../storage/results";
import { Button } from "../kit/Button";
import { PLAIN_TYPING } from "../kit/keys";
import { useAsync } from "../kit/useAsync";
import { navigate } from "../shell/router";
import { reviewHref } from "./captions";
import { PastGame } from "./PastGame";

interface Props {
  rules: Rules;
  /** A game that the server would not review, and why. */
  given?: { secret: string; guesses: string[] };
  refusal?: string;
}

const RECENT = 8;

export function ReviewForm({ rules, given, refusal }: Props) {
  const [guesses, setGuesses] = useState(given?.guesses.join(" ") ?? "");
  const [secret, setSecret] = useState(given?.secret ?? "");
  const [fault, setFault] = useState(refusal);
  const past = useAsync(() => results(rules.game), [rules.game]).value ?? [];
  const submit = (event: Event) => {
    event.preventDefault();
    const words = guesses.toUpperCase().match(/[^\s,;]+/g) ?? [];
    const answer = secret.trim().toUpperCase() || (words.at(-1) ?? "");
    const odd = [...words, answer].find((word) => !isWord(word));
    if (!words.length) setFault("Enter at least one guess.");
    else if (odd !== undefined) setFault(`${odd} is not a word of ${LENGTH} letters.`);
    else navigate(reviewHref(rules, answer, words));
  };
  return (
    <>
      <form class="card stack" onSubmit={submit}>
        <h2>Review a game from anywhere</h2>
        <Field
          label="Your guesses, in order"
          example="crane moist shout"
          value={guesses}
          onInput={setGuesses}
        />
        <Field
          label="The secret"
          example="Leave empty if you found it"
          value={secret}
          onInput={setSecret}
        />
        {fault && (
          <p class="notice error" role="alert">
            {fault}
          </p>
        )}
        <Button kind="primary" type="submit">
          Review
        </Button>
      </form>
      {past.length > 0 && (
        <section>
          <h2 class="caption">Your latest games</h2>
          <ul class="record-recent">
            {past
              .slice(-RECENT)
              .reverse()
              .map((result) => (
                <li key={result.id}>
                  <PastGame result={result} />
                </li>
              ))}
          </ul>
        </section>
      )}
    </>
  );
}

interface FieldProps {
  label: string;
  example: string;
  value: string;
  onInput: (value: string) => void;
}

function Field({ label, example, value, onInput }: FieldProps) {
  return (
    <label class="guess-field">
      <span class="field-label">{label}</span>
      <input
        class="input word"
        placeholder={example}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
        {...PLAIN_TYPING}
      />
    </label>
  );
}
