import { useState } from "preact/hooks";
import { guessesOf, LENGTH, type Progress, type Rules } from "../../engine/guessing/turns";
import { askPlay } from "../../network/guessing";
import { troubleText } from "../kit/Trouble";

/** Why the last guess was refused, or "", and how many have been. */
export interface Refusal {
  text: string;
  count: number;
}

/** Handles typing and sending guesses. A refused guess stays on screen to be corrected. */
export function useGuessing<Earned extends string | number>(
  rules: Rules,
  { puzzle, turns, secret }: Progress<Earned> & { puzzle: string },
  onProgress: (progress: Progress<Earned>) => void,
) {
  const [draft, setDraft] = useState("");
  const [sending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>({ text: "", count: 0 });
  const isClosed = sending || secret !== null;
  const refuse = (text: string) => setRefusal(({ count }) => ({ text, count: count + 1 }));

  function edit(change: (draft: string) => string): void {
    if (isClosed) return;
    setDraft(change);
    setRefusal(({ count }) => ({ text: "", count }));
  }

  async function send(more: string[], resign = false): Promise<void> {
    if (isClosed) return;
    setSending(true);
    try {
      onProgress(await askPlay(rules, puzzle, [...guessesOf(turns), ...more], resign));
      edit(() => "");
    } catch (error) {
      refuse(troubleText(error));
    }
    setSending(false);
  }

  function submit(): void {
    if (isClosed) return;
    if (draft.length < LENGTH) refuse(`A guess needs ${LENGTH} letters.`);
    else if (guessesOf(turns).includes(draft)) refuse(`You have already tried ${draft}.`);
    else send([draft]);
  }

  return {
    draft,
    refusal,
    resign: () => send([], true),
    keys: {
      onLetter: (letter: string) => edit((typed) => (typed + letter).slice(0, LENGTH)),
      onDelete: () => edit((typed) => typed.slice(0, -1)),
      onEnter: submit,
    },
  };
}
