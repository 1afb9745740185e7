import { useState } from "preact/hooks";
import { InputError } from "../../engine/errors";
import { afterGivingUp, afterGuess } from "../../engine/guessing/puzzles";
import { LENGTH, type Progress, type Reply, type Rules } from "../../engine/guessing/turns";
import type { WordLists } from "../../engine/guessing/vocabulary";

/** Why the last guess was refused, or "", and how many have been. */
export interface Refusal {
  text: string;
  count: number;
}

/** Handles typing and playing guesses. A refused guess stays on screen to be corrected. */
export function useGuessing<Earned extends Reply>(
  rules: Rules,
  lists: WordLists,
  game: Progress<Earned>,
  onProgress: (progress: Progress<Earned>) => void,
) {
  const [draft, setDraft] = useState("");
  const [refusal, setRefusal] = useState<Refusal>({ text: "", count: 0 });

  function edit(change: (draft: string) => string): void {
    if (game.secret) return;
    setDraft(change);
    setRefusal(({ count }) => ({ text: "", count }));
  }

  function submit(): void {
    if (game.secret || !draft) return;
    try {
      onProgress(afterGuess(rules, lists, game, draft));
      edit(() => "");
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setRefusal(({ count }) => ({ text: error.message, count: count + 1 }));
    }
  }

  return {
    draft,
    refusal,
    giveUp: () => onProgress(afterGivingUp(game)),
    keys: {
      onLetter: (letter: string) => edit((typed) => (typed + letter).slice(0, LENGTH)),
      onDelete: () => edit((typed) => typed.slice(0, -1)),
      onEnter: submit,
    },
  };
}
