/** The next letter for a game that is being played somewhere else. */

import { useState } from "preact/hooks";
import type { Hint } from "../../engine/hangman/guesser";
import { secretOf } from "../../engine/hangman/pattern";
import { blanked, FIRST_POSITION, pressed, withLetter } from "../../engine/hangman/position";
import { toggled } from "../../engine/lists";
import { slotIn } from "../../engine/slots";
import type { Language } from "../../engine/words/language";
import { slot } from "../../storage/settings";
import { Button, IconButton } from "../kit/Button";
import { Ending } from "../kit/Ending";
import { Figures, Meter } from "../kit/Figures";
import { HelpSteps } from "../kit/Help";
import { stepsOf } from "../kit/HintButton";
import { Keyboard } from "../kit/Keyboard";
import { Pending } from "../kit/Trouble";
import { percent, plural } from "../kit/text";
import { offerUndo } from "../kit/toast";
import { useAnswer } from "../kit/useAsync";
import { WordList } from "../kit/WordList";
import { askHint } from "./coach";
import { likeliest, stepsIn } from "./hintText";
import { LengthField, PhraseButton } from "./LengthField";
import { marksFor } from "./letters";
import { Slots } from "./Slots";
import { Stepper } from "./Stepper";

const LIVES_LEFT = { least: 1, most: 26 };

export function Assist({ language }: { language: Language }) {
  const name = slotIn("hangman/assist", language);
  const [game = FIRST_POSITION, save] = slot(name);
  /** The steps of help on show, which stay for the rest of the word. */
  const [taken, setTaken] = useState(1);
  const [places, setPlaces] = useState<number[]>([]);
  const { pattern, missed } = game;
  const lives = Math.min(LIVES_LEFT.most, Math.max(LIVES_LEFT.least, game.lives - missed.length));
  const isSolved = !pattern.includes("_");
  const ask = async () => (isSolved ? undefined : askHint(language, { pattern, missed }, lives));
  const { fresh, value: hint, ...wait } = useAnswer(ask, game);
  const change = (changes: Partial<typeof game>) => {
    setPlaces([]);
    save({ ...game, ...changes });
  };
  const startOn = (blanks: string) => {
    change(blanked(blanks));
    setTaken(1);
    if (missed || /\p{Lu}/u.test(pattern)) offerUndo("Cleared", name, game);
  };
  const clear = () => startOn(pattern);
  const onLetter = (letter: string) => change(pressed(game, letter, places));
  const onPick = (place: number) => {
    if (pattern[place] === "_") setPlaces(toggled(places, place));
    else change({ pattern: withLetter(pattern, "_", [place]) });
  };

  function help() {
    if (isSolved)
      return (
        <Ending title="Solved" secret={secretOf(pattern)} again="Another word" onAgain={clear} />
      );
    if (!hint) return <Pending {...wait}>Thinking…</Pending>;
    const steps = stepsOf(stepsIn(hint));
    if (taken < steps.length)
      return <HelpSteps steps={steps} taken={taken} onStep={() => setTaken(taken + 1)} />;
    const reply = () => fresh && onLetter(hint.letter);
    return <BestGuess hint={hint} isHit={places.length > 0} onReply={reply} />;
  }

  return (
    <>
      <div class="hang-stage stack hang-assist">
        <div class="line">
          <LengthField pattern={pattern} onChange={(next) => change({ pattern: next })} />
          <Stepper
            label="lives left"
            single="life left"
            value={lives}
            range={LIVES_LEFT}
            onChange={(left) => change({ lives: left + missed.length })}
          />
        </div>
        <Slots pattern={pattern} picker={{ picked: places, onPick }} />
        <section class="card advice hang-advice" aria-busy={wait.loading}>
          {help()}
        </section>
      </div>
      <div class="guess-dock">
        <div class="prompt">
          <p class="field-hint">
            {places.length
              ? "Now press the letter that goes there."
              : "For a hit, tap its places first. A letter alone is a miss."}
          </p>
          <PhraseButton onChange={startOn} />
          <IconButton icon="refresh" label="Clear" onClick={clear} />
        </div>
        <Keyboard marks={marksFor(game, true)} onLetter={onLetter} />
      </div>
    </>
  );
}

/** The last step of help: the best letter, with a button for its reply, and the evidence for it. */
function BestGuess({ hint, isHit, onReply }: { hint: Hint; isHit: boolean; onReply: () => void }) {
  const { letter, chances, words } = hint;
  const bar = (chance: number) => (
    <span class="stack gap-1">
      {percent(chance)} <Meter share={chance} />
    </span>
  );
  return (
    <div class="stack">
      <div class="hang-best prompt">
        <h2 aria-live="polite">
          <span class="visually-hidden">Guess </span>
          <span class="hang-letter die glyph" key={letter}>
            {letter}
          </span>
        </h2>
        <p>
          <strong>Best guess</strong>
          <span class="field-hint">{percent(chances[letter] ?? 0)} to hit</span>
        </p>
        <Button kind={isHit ? "primary" : undefined} data-action={letter} onClick={onReply}>
          {isHit ? `Place ${letter}` : "It missed"}
        </Button>
      </div>
      <h3 class="visually-hidden">Likeliest letters</h3>
      <Figures items={likeliest(hint, 5).map(([each, chance]) => [bar(chance), each])} />
      {words.map((word, at) => (
        <Candidates key={`${at} ${word.remaining}`} {...word} isNamed={words.length > 1} />
      ))}
    </div>
  );
}

function Candidates(props: Hint["words"][number] & { isNamed: boolean }) {
  const { pattern, remaining, candidates, isNamed } = props;
  return (
    <div class="stack" style={{ "--length": Math.min(16, pattern.length) }}>
      <h3 class="caption">
        {isNamed && `${[...pattern].join(" ")} · `}
        {remaining ? plural(remaining, "known word") : "No known word fits"}
        {remaining > candidates.length && candidates.length > 0 && ` · top ${candidates.length}`}
      </h3>
      {remaining ? (
        <WordList words={candidates} first={isNamed ? 6 : 15} />
      ) : (
        <p class="muted small">
          This goes by how words are spelled. Are all of each letter’s places filled in?
        </p>
      )}
    </div>
  );
}
