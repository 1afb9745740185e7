import type { Hint } from "../../engine/guessing/hints";
import type { Appraisal } from "../../engine/guessing/search";
import { Button } from "../kit/Button";
import { Meter } from "../kit/Figures";
import { HelpSteps } from "../kit/Help";
import { percent, plural, withCommas } from "../kit/text";
import { WordList } from "../kit/WordList";
import { roughly } from "./captions";
import { LABELS, nudge, wordsLeft } from "./steps";

interface Props {
  hint: Hint;
  onPick: (word: string) => void;
}

/** Help in steps. The count of words is always shown. */
export function Advice({ taken, onStep, ...props }: Props & { taken: number; onStep: () => void }) {
  const { hint } = props;
  const count = (
    <>
      <h2 class="title">{wordsLeft(hint)}</h2>
      {hint.widened && <p class="notice">No likely word fits, so these are rarer ones.</p>}
    </>
  );
  const told = [count, nudge(hint), <Guesses key="" {...props} />];
  const steps = LABELS.map((label, at) => [label, told[at]] as const);
  return (
    <section class="card">
      <HelpSteps steps={steps} taken={taken} onStep={onStep} />
    </section>
  );
}

/** Everyday guesses, with the table of all the best one tap further in, then the words left. */
function Guesses({ hint, onPick }: Props) {
  const { candidates, chances, guesses, everyday, unlikely } = hint;
  const best = guesses[0] as Appraisal;
  const chanceOf = (word: string) => chances[candidates.indexOf(word)];
  return (
    <div class="stack">
      <h3 class="caption">Choose a guess to add it</h3>
      <div class="row">
        {(everyday.length ? everyday : [best.word]).map((word, at) => (
          <Button
            key={word}
            kind={at ? undefined : "primary"}
            class="advice-pick word"
            onClick={() => onPick(word)}
          >
            {word}
          </Button>
        ))}
      </div>
      <details class="more">
        <summary>Compare the best guesses</summary>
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
          Those that finish soonest come first, and they do not always have the most bits. Each bit
          halves the words. Leaves and worst count the words left afterwards, on average and at
          most.
          {candidates.length > 1 && ` Expect about ${best.expected.toFixed(1)} more guesses.`}
          {best.chance > 0 &&
            best.chance < 0.995 &&
            ` The chance to finish in time is ${percent(best.chance)}.`}
        </small>
      </details>
      <h3 class="caption">Still possible, likeliest first</h3>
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
    </div>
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
        {couldWin ? (
          <small> could win</small>
        ) : (
          hint.everyday.includes(word) && <small> everyday</small>
        )}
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
