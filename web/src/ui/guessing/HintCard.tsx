import type { Hint } from "../../engine/guessing/hints";
import type { Appraisal } from "../../engine/guessing/search";
import { Button } from "../kit/Button";
import { Meter } from "../kit/Figures";
import { HelpSteps } from "../kit/Help";
import { stepsOf } from "../kit/HintButton";
import { percent, plural, withCommas } from "../kit/text";
import { WordList } from "../kit/WordList";
import { roughly } from "./captions";
import { nudge, wordsLeft } from "./hintText";

interface Props {
  hint: Hint;
  /** The steps of help taken so far at this position. */
  taken: number;
  onStep: () => void;
  onPick: (word: string) => void;
}

/** Assist's help, in steps. The count of words is always shown. */
export function HintCard({ hint, taken, onStep, onPick }: Props) {
  const count = (
    <>
      <h2 class="title">{wordsLeft(hint)}</h2>
      {hint.widened && <p class="notice">No likely word fits, so these are rarer ones.</p>}
    </>
  );
  const steps = stepsOf([count, nudge(hint), <Guesses key="" hint={hint} onPick={onPick} />]);
  return (
    <section class="card">
      <HelpSteps steps={steps} taken={taken} onStep={onStep} />
    </section>
  );
}

/** Everyday guesses, with the table of all the best one tap further in, then the words left. */
function Guesses({ hint, onPick }: Pick<Props, "hint" | "onPick">) {
  const { candidates, chances, guesses, everyday, unlikely } = hint;
  const best = guesses[0] as Appraisal;
  const chanceOf = (word: string) => chances[candidates.indexOf(word)];
  const row = ({ word, bits, leaves, worst }: Appraisal) => (
    <tr key={word}>
      <th scope="row">
        <Button kind="quiet" class="word" onClick={() => onPick(word)}>
          {word}{" "}
          <small>
            {candidates.includes(word) ? "could win" : everyday.includes(word) && "everyday"}
          </small>
        </Button>
      </th>
      <td>
        {bits.toFixed(2)}
        <Meter share={hint.mostBits && bits / hint.mostBits} />
      </td>
      <td>{withCommas(roughly(leaves))}</td>
      <td>{withCommas(worst)}</td>
    </tr>
  );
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
        <table class="table small advice-table">
          <thead>
            <tr>
              <th>Best guesses</th>
              <th>Bits, of {hint.mostBits.toFixed(1)}</th>
              <th>Leaves</th>
              <th>Worst</th>
            </tr>
          </thead>
          <tbody>{guesses.map(row)}</tbody>
        </table>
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
