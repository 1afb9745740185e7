import type { Appraisal, Hint } from "../../network/guessing";
import { plural } from "../kit/text";
import { WordList } from "../kit/WordList";

interface Props {
  hint: Hint;
  onPick: (word: string) => void;
}

/** The best guesses, then the words that are left. */
export function Advice({ hint, onPick }: Props) {
  const chance = hint.guesses[0]?.chance ?? 1;
  return (
    <>
      <section class="card stack">
        <h2 class="advice-head" aria-live="polite">
          {plural(hint.remaining, "word")} left
        </h2>
        {hint.widened && (
          <p class="notice">
            No word on the usual list of answers fits, so these are other allowed words.
          </p>
        )}
        <div>
          <div class="advice-row advice-titles" aria-hidden="true">
            <span>Best guesses</span>
            <span>Bits, of {hint.most_bits.toFixed(1)}</span>
            <span>Mean</span>
            <span>Worst</span>
          </div>
          <ol aria-label="Best guesses">
            {hint.guesses.map((guess) => (
              <li key={guess.word}>
                <Suggestion guess={guess} most={hint.most_bits} onPick={onPick} />
              </li>
            ))}
          </ol>
        </div>
        <p class="advice-key">
          Choose a guess to add it. Each bit halves the words that are left. Mean and worst count
          the guesses still needed, this one included.
          {chance > 0 && chance < 1 && ` The chance to finish in time is ${percent(chance)}.`}
        </p>
      </section>
      <section class="stack">
        <h2 class="caption">Still possible, commonest first</h2>
        <WordList key={hint.remaining} words={hint.candidates} first={11} />
      </section>
    </>
  );
}

const percent = (share: number): string => `${Math.min(99, Math.round(100 * share))}%`;

function Suggestion(props: { guess: Appraisal; most: number; onPick: Props["onPick"] }) {
  const { word, bits, expected, worst, candidate } = props.guess;
  return (
    <button type="button" class="advice-row number" onClick={() => props.onPick(word)}>
      <span>
        <span class="word">{word}</span>
        {candidate && <small> could win</small>}
      </span>
      <span class="advice-bits">
        <span class="guess-meter" style={{ "--share": props.most ? bits / props.most : 0 }} />
        {bits.toFixed(2)}
        <span class="visually-hidden"> bits,</span>
      </span>
      <span>
        {expected.toFixed(2)}
        <span class="visually-hidden"> guesses on average,</span>
      </span>
      <span>
        {worst}
        <span class="visually-hidden"> at worst</span>
      </span>
    </button>
  );
}
