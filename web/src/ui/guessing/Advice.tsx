import type { Hint } from "../../engine/guessing/hints";
import type { Appraisal } from "../../engine/guessing/search";
import { Meter } from "../kit/Figures";
import { percent, plural, withCommas } from "../kit/text";
import { WordList } from "../kit/WordList";
import { roughly } from "./captions";

interface Props {
  hint: Hint;
  onPick: (word: string) => void;
}

/** The best guesses, then the words that are left. */
export function Advice({ hint, onPick }: Props) {
  const { candidates, chances, guesses, unlikely } = hint;
  const best = guesses[0] as Appraisal;
  const chanceOf = (word: string) => chances[candidates.indexOf(word)];
  return (
    <>
      <section class="card stack">
        <h2 class="title" aria-live="polite">
          {plural(candidates.length, unlikely.length ? "likely word" : "word")} left
        </h2>
        {hint.widened && <p class="notice">No likely word fits, so these are rarer ones.</p>}
        <div>
          <div class="advice-row advice-titles muted" aria-hidden="true">
            <span>Best guesses</span>
            <span>Bits, of {hint.mostBits.toFixed(1)}</span>
            <span>Leaves</span>
            <span>Worst</span>
          </div>
          <ol aria-label="Best guesses">
            {guesses.map((guess) => (
              <li key={guess.word}>
                <Suggestion guess={guess} hint={hint} onPick={onPick} />
              </li>
            ))}
          </ol>
        </div>
        <small>
          Choose a guess to add it. Those that finish soonest come first, and they do not always
          have the most bits. Each bit halves the words. Leaves and worst count the words left
          afterwards, on average and at most.
          {candidates.length > 1 && ` Expect about ${best.expected.toFixed(1)} more guesses.`}
          {best.chance > 0 &&
            best.chance < 0.995 &&
            ` The chance to finish in time is ${percent(best.chance)}.`}
        </small>
      </section>
      <section class="stack">
        <h2 class="caption">Still possible, likeliest first</h2>
        <WordList
          key={candidates.length}
          words={candidates}
          first={11}
          note={(word) => percent(chanceOf(word) ?? 0)}
        />
        {unlikely.length > 0 && (
          <details class="more">
            <summary>Also allowed: {plural(unlikely.length, "unlikely word")}</summary>
            <WordList key={unlikely.length} words={unlikely} first={11} />
          </details>
        )}
      </section>
    </>
  );
}

function Suggestion({ guess, hint, onPick }: Props & { guess: Appraisal }) {
  const { word, bits, leaves, worst } = guess;
  const couldWin = hint.candidates.includes(word);
  const share = hint.mostBits ? bits / hint.mostBits : 0;
  return (
    <button type="button" class="advice-row number" onClick={() => onPick(word)}>
      <span>
        <span class="word">{word}</span>
        {couldWin ? <small> could win</small> : word === hint.everyday && <small> everyday</small>}
      </span>
      <span class="line">
        <Meter share={share} />
        {bits.toFixed(2)}
        <span class="visually-hidden"> bits, leaves</span>
      </span>
      <span>
        {withCommas(roughly(leaves))}
        <span class="visually-hidden"> words on average,</span>
      </span>
      <span>
        {withCommas(worst)}
        <span class="visually-hidden"> at worst</span>
      </span>
    </button>
  );
}
