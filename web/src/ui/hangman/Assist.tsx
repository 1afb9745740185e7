/** The next letter for a game that is being played somewhere else. */

import { useState } from "preact/hooks";
import type { Hint } from "../../engine/hangman/guesser";
import {
  type AssistNotes,
  blankNotes,
  FIRST_NOTES,
  LIVES_LEFT,
  livesLeft,
  type Notes,
  pressed,
  withLetter,
} from "../../engine/hangman/notes";
import { secretOf } from "../../engine/hangman/pattern";
import { toggled } from "../../engine/lists";
import { slotIn } from "../../engine/slots";
import type { Language } from "../../engine/words/language";
import { slot } from "../../storage/settings";
import { Button, IconButton } from "../kit/Button";
import { Loading } from "../kit/Empty";
import { Ending } from "../kit/Ending";
import { Meter } from "../kit/Figures";
import { HelpSteps } from "../kit/Help";
import { Keyboard } from "../kit/Keyboard";
import { Trouble } from "../kit/Trouble";
import { percent, plural } from "../kit/text";
import { toast } from "../kit/toast";
import { useAnswer } from "../kit/useAsync";
import { WordsIn } from "../kit/WordLink";
import { WordList } from "../kit/WordList";
import { askHint } from "./coach";
import { likeliest, STEPS } from "./hints";
import { LengthField, PhraseButton } from "./LengthField";
import { marksFor } from "./letters";
import { Slots } from "./Slots";
import { Stepper } from "./Stepper";

export function Assist({ language }: { language: Language }) {
  const [notes = FIRST_NOTES, save] = slot(slotIn("hangman/assist", language));
  /** The steps of help on show, which stay for the rest of the word. */
  const [taken, setTaken] = useState(1);
  const [places, setPlaces] = useState<number[]>([]);
  const { pattern, missed } = notes;
  const lives = livesLeft(notes);
  const change = (changes: Partial<AssistNotes>) => {
    setPlaces([]);
    save({ ...notes, ...changes });
  };
  const startOn = (blanks: string) => {
    change(blankNotes(blanks));
    setTaken(1);
    if (missed || /\p{Lu}/u.test(pattern))
      toast("Cleared", { label: "Undo", run: () => change(notes) });
  };
  const clear = () => startOn(pattern);
  const onLetter = (letter: string) => change(pressed(notes, letter, places));
  const onPick = (place: number) => {
    if (pattern[place] === "_") setPlaces(toggled(places, place));
    else change({ pattern: withLetter(pattern, "_", [place]) });
  };
  return (
    <>
      <div class="hang-stage stack hang-assist">
        <div class="hang-setup">
          <LengthField pattern={pattern} onChange={(next) => change({ pattern: next })} />
          <Stepper
            label="lives left"
            single="life left"
            value={lives}
            range={LIVES_LEFT}
            onChange={(left) => change({ lives: left + missed.length })}
          />
        </div>
        <Slots pattern={pattern} picker={{ can: () => true, picked: places, onPick }} />
        <section class="card hang-advice">
          {pattern.includes("_") ? (
            <Advice
              language={language}
              taken={taken}
              onStep={() => setTaken(taken + 1)}
              notes={{ pattern, missed }}
              lives={lives}
              placing={places.length > 0}
              onLetter={onLetter}
            />
          ) : (
            <Ending
              title="Solved"
              secret={secretOf(pattern)}
              language={language}
              again="Another word"
              onAgain={clear}
            />
          )}
        </section>
      </div>
      <div class="guess-dock hang-dock">
        <div class="prompt">
          <p>
            <span class="field-hint">
              {places.length
                ? "Now press the letter that goes there."
                : "For a hit, tap its places first. A letter alone is a miss."}
            </span>
          </p>
          <PhraseButton onChange={startOn} />
          <IconButton icon="refresh" label="Clear" onClick={clear} />
        </div>
        <Keyboard language={language} marks={marksFor(notes, false)} onLetter={onLetter} />
      </div>
    </>
  );
}

interface AdviceProps {
  language: Language;
  taken: number;
  onStep: () => void;
  notes: Notes;
  lives: number;
  placing: boolean;
  onLetter: (letter: string) => void;
}

function Advice({ language, taken, onStep, notes, lives, placing, onLetter }: AdviceProps) {
  const { fresh, latest, error, retry } = useAnswer(
    () => askHint(language, notes, lives),
    [notes, lives],
  );
  const hint = fresh ?? latest;
  if (error) return <Trouble error={error} onRetry={retry} />;
  if (!hint) return <Loading>Thinking…</Loading>;
  if (taken < STEPS.length) {
    const steps = STEPS.map(([label, tell]) => [label, tell(hint)] as const);
    return (
      <div class="advice" aria-busy={!fresh}>
        <HelpSteps steps={steps} taken={taken} onStep={onStep} />
      </div>
    );
  }
  return (
    <div class="advice stack" aria-busy={!fresh}>
      <div class="hang-best prompt">
        <h2 aria-live="polite">
          <span class="visually-hidden">Guess </span>
          <span class="hang-letter die glyph" key={hint.letter}>
            {hint.letter}
          </span>
        </h2>
        <p>
          <strong>Best guess</strong>
          <span class="field-hint">{percent(hint.chances[hint.letter] ?? 0)} to hit</span>
        </p>
        <Button
          kind={placing ? "primary" : undefined}
          onClick={() => fresh && onLetter(hint.letter)}
        >
          {placing ? `Place ${hint.letter}` : "It missed"}
          {/* With the letter in its text, the guard on double taps sees a new button for each. */}
          <span hidden>{hint.letter}</span>
        </Button>
      </div>
      <Likeliest hint={hint} />
      <WordsIn.Provider value={language}>
        {hint.words.map((word, index) => (
          <Candidates
            key={`${index} ${word.remaining}`}
            {...word}
            isNamed={hint.words.length > 1}
          />
        ))}
      </WordsIn.Provider>
    </div>
  );
}

function Candidates(props: Hint["words"][number] & { isNamed: boolean }) {
  const { pattern, remaining, candidates, isNamed } = props;
  return (
    <>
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
    </>
  );
}

function Likeliest({ hint }: { hint: Hint }) {
  return (
    <ol class="hang-chances muted number" aria-label="Likeliest letters">
      {likeliest(hint)
        .slice(0, 5)
        .map(([letter, chance]) => (
          <li key={letter}>
            <strong>{letter}</strong> {percent(chance)}
            <Meter share={chance} />
          </li>
        ))}
    </ol>
  );
}
