import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { toggled } from "../../../engine/lists";
import { jumble } from "../../../engine/training/group";
import { fold } from "../../../engine/words/language";
import { alphagram, anagrams } from "../../../engine/words/lookup";
import { settings } from "../../../storage/settings";
import { Button } from "../../kit/Button";
import { PLAIN_TYPING } from "../../kit/keys";
import { plural } from "../../kit/text";
import { WordChip } from "../WordChip";
import type { CardProps } from "./tools";

const KINDS = { new: "New card", due: "Due card", repeat: "Once more" };

/** The front of a card. Unless answers are typed, a touch anywhere on it turns it over. */
export function Question({ trainer, turn, play }: CardProps) {
  const { graph } = trainer.lexicon;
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
        {play.isHintShown.value && plural(turn.words.length, "word")}
      </span>
    </>
  );
  if (settings.value.typeAnswers) {
    return (
      <div class="train-front stack gap-4 typed">
        {face}
        <Typing trainer={trainer} turn={turn} play={play} />
      </div>
    );
  }
  return (
    <button type="button" class="train-front stack gap-4" onClick={() => play.turnOver()}>
      {face}
      <span class="train-prompt stack gap-1 small muted">
        Think of every word that uses all these letters.
        <b>Show the answer</b>
      </span>
    </button>
  );
}

function Typing({ trainer, turn, play }: CardProps) {
  const field = useRef<HTMLInputElement>(null);
  const [slip, setSlip] = useState("");
  useLayoutEffect(() => field.current?.focus(), []);
  const { given } = play.played.value;
  const typed = () =>
    fold(trainer.lexicon.language, field.current?.value ?? "").match(/[^\s,]+/g) ?? [];
  const fits = (word: string) => alphagram(word) === turn.card.letters;

  /** Enters the words in the field. It returns false, and says why, if one of them is a typo. */
  function take(): boolean {
    const words = typed();
    const typo = words.find((word) => !fits(word));
    (field.current as HTMLInputElement).value = "";
    setSlip(typo ? `${typo} is not made of these letters.` : "");
    play.change({ given: [...new Set([...given, ...words.filter(fits)])] });
    return !typo;
  }

  return (
    <form
      class="train-typing gap-2 centred stack"
      onSubmit={() => (typed().length > 0 ? take() : play.turnOver())}
    >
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
          onBlur={() => typed().some(fits) && typed().every(fits) && take()}
          onKeyDown={({ key, currentTarget }) => key === "Escape" && currentTarget.blur()}
        />
        <Button kind="primary" onClick={() => take() && play.turnOver()}>
          Check
        </Button>
      </div>
      <p class="field-hint" role="status">
        {slip || "Enter adds a word. Enter again checks."}
      </p>
      <ul class="row centred" aria-label="Your words">
        {given.map((word) => (
          <li key={word}>
            <WordChip
              title="Take it back"
              onClick={() => play.change({ given: toggled(given, word) })}
            >
              {word}
            </WordChip>
          </li>
        ))}
      </ul>
    </form>
  );
}
