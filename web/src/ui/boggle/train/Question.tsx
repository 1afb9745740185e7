import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { jumble } from "../../../engine/training/group";
import type { Turn } from "../../../engine/training/sitting";
import type { WordGraph } from "../../../engine/words/graph";
import { fold, type Language } from "../../../engine/words/language";
import { alphagram, anagrams } from "../../../engine/words/lookup";
import { Button } from "../../kit/Button";
import { PLAIN_TYPING } from "../../kit/keys";
import { plural } from "../../kit/text";

const KINDS = { new: "New card", due: "Due card", repeat: "Once more" };

interface Props {
  graph: WordGraph;
  turn: Turn;
  isHintShown: boolean;
  /** The words typed so far, if answers are typed. */
  given: string[] | undefined;
  onGiven: (given: string[]) => void;
  onTurn: () => void;
}

/** The front of a card. Unless answers are typed, a touch anywhere on it turns it over. */
export function Question({ graph, turn, isHintShown, given, onGiven, onTurn }: Props) {
  // The tiles must not spell any word, even one that the card hides as offensive.
  const [letters] = useState(() =>
    jumble(turn.card.letters, anagrams(graph, turn.card.letters), Math.random),
  );
  const face = (
    <>
      <span class="caption">{KINDS[turn.kind]}</span>
      <span
        class="train-tiles row centred"
        role="img"
        aria-label={[...letters].join(" ")}
        style={{ "--tiles": letters.length }}
      >
        {[...letters].map((letter, place) => (
          <span key={place} class="glyph die">
            {letter}
          </span>
        ))}
      </span>
      <span class="train-size" aria-live="polite">
        {isHintShown && plural(turn.words.length, "word")}
      </span>
    </>
  );
  if (given) {
    return (
      <div class="train-front stack gap-4 typed">
        {face}
        <Typing
          language={graph.language}
          letters={turn.card.letters}
          given={given}
          onGiven={onGiven}
          onTurn={onTurn}
        />
      </div>
    );
  }
  return (
    <button type="button" class="train-front stack gap-4" onClick={onTurn}>
      {face}
      <span class="train-prompt stack gap-1 small muted">
        Think of every word that uses all these letters.
        <b>Show the answer</b>
      </span>
    </button>
  );
}

type TypingProps = Pick<Props, "onGiven" | "onTurn"> & {
  language: Language;
  letters: string;
  given: string[];
};

function Typing({ language, letters, given, onGiven, onTurn }: TypingProps) {
  const field = useRef<HTMLInputElement>(null);
  const [slip, setSlip] = useState("");
  useLayoutEffect(() => field.current?.focus(), []);

  /** Enters each word in the field. One with other letters is taken as a typo, and ignored. */
  const take = (): string[] => {
    const input = field.current as HTMLInputElement;
    const words = fold(language, input.value).match(/[^\s,]+/g) ?? [];
    const fits = (word: string) => alphagram(word) === letters;
    const stray = words.find((word) => !fits(word));
    input.value = "";
    setSlip(stray ? `${stray} is not made of these letters.` : "");
    onGiven([...new Set([...given, ...words.filter(fits)])]);
    return words;
  };
  const finish = () => {
    take();
    onTurn();
  };

  return (
    <form class="train-typing gap-2 centred stack" onSubmit={() => take().length === 0 && onTurn()}>
      <div class="line">
        <input
          ref={field}
          class="input word"
          aria-label="A word in these letters"
          aria-invalid={slip !== ""}
          placeholder="Type each word"
          {...PLAIN_TYPING}
          enterKeyHint="next"
          onInput={({ currentTarget }) =>
            /[\s,]$/.test(currentTarget.value) ? take() : setSlip("")
          }
          onBlur={({ currentTarget }) =>
            alphagram(fold(language, currentTarget.value)) === letters && take()
          }
          onKeyDown={({ key, currentTarget }) => key === "Escape" && currentTarget.blur()}
        />
        <Button kind="primary" onClick={finish}>
          Check
        </Button>
      </div>
      <p class="field-hint" role="status">
        {slip || "Enter adds a word. Enter again checks."}
      </p>
      <ul class="row centred" aria-label="Your words">
        {given.map((word) => (
          <li key={word}>
            <button
              type="button"
              class="chip word"
              title="Take it back"
              onClick={() => onGiven(given.filter((other) => other !== word))}
            >
              {word}
            </button>
          </li>
        ))}
      </ul>
    </form>
  );
}
