import { useState } from "preact/hooks";
import { RefusalError } from "../../storage/api";
import { troubleText } from "../games/Trouble";
import { useSlot } from "../games/useSlot";
import { askPlay, askPuzzle, LENGTH } from "../guessing/calls";
import { WordField } from "../guessing/WordField";
import { Button } from "../kit/Button";
import { Segmented } from "../kit/Segmented";
import { type Duel, isStrength, JOTTO, STRENGTHS, type Strength } from "./duel";

const OPTIONS = Object.entries(STRENGTHS).map(
  ([key, { name }]) => [key as Strength, name] as const,
);

export function Setup({ onStart }: { onStart: (duel: Duel) => void }) {
  const [strength, setStrength] = useSlot("jotto/strength", (stored) =>
    isStrength(stored) ? stored : "casual",
  );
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
        hint={STRENGTHS[strength].hint}
        options={OPTIONS}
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
  const hunts = { turns: [], won: false, secret: null, theirs: [], computer: "hunting" as const };
  return { started: Date.now(), puzzle, strength, own: own || null, pad: {}, ...hunts };
}
