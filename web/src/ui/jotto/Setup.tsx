import { useState } from "preact/hooks";
import { LENGTH } from "../../engine/guessing/turns";
import { type Duel, JOTTO, newDuel, STRENGTHS, type Strength } from "../../engine/jotto/duel";
import { RefusalError } from "../../network/api";
import { askPlay, askPuzzle } from "../../network/guessing";
import { WordField } from "../guessing/WordField";
import { Button } from "../kit/Button";
import { Segmented } from "../kit/Segmented";
import { troubleText } from "../kit/Trouble";
import { useSlot } from "../kit/useSlot";

const LEVELS: Record<Strength, { name: string; hint: string }> = {
  casual: { name: "Casual", hint: "It recalls only its last two counts." },
  keen: { name: "Keen", hint: "It recalls its last three counts." },
  expert: { name: "Expert", hint: "It forgets nothing, and looks ahead." },
};

export function Setup({ onStart }: { onStart: (duel: Duel) => void }) {
  const [strength, setStrength] = useSlot("jotto/strength", (stored) => stored ?? "casual");
  const [own, setOwn] = useState("");
  const [fault, setFault] = useState("");
  if (!strength) return null;
  const start = (event: Event) => {
    event.preventDefault();
    deal(strength, own.toUpperCase()).then(onStart, (error) => setFault(troubleText(error)));
  };
  return (
    <form class="jotto-setup" onSubmit={start}>
      <header>
        <h2>Think of a five-letter word</h2>
        <p class="muted">
          The computer has one too. Take turns to guess. A guess earns a jot for each letter that it
          shares with the word.
        </p>
      </header>
      <div class="stack">
        <WordField label="Your word, if you want it counted for you" value={own} onInput={setOwn} />
        {fault ? (
          <p class="notice error" role="alert">
            {fault}
          </p>
        ) : (
          <p class="field-hint">
            Type it here to have the jots counted for you, or keep it in your head. The computer
            sees only the counts.
          </p>
        )}
      </div>
      <Segmented
        label="The computer's strength"
        hint={LEVELS[strength].hint}
        options={STRENGTHS.map((each) => [each, LEVELS[each].name])}
        value={strength}
        onChange={setStrength}
      />
      <Button kind="primary" type="submit">
        Start
      </Button>
    </form>
  );
}

async function deal(strength: Strength, own: string): Promise<Duel> {
  if (own && own.length < LENGTH) throw new Error(`Your word needs ${LENGTH} letters.`);
  const { puzzle } = await askPuzzle(JOTTO, {});
  // The computer can find any word that it would accept as a guess.
  await askPlay(JOTTO, puzzle, own ? [own] : []).catch((error) => {
    throw error instanceof RefusalError ? new Error(`The computer does not know ${own}.`) : error;
  });
  return newDuel(puzzle, strength, own || null, Date.now());
}
