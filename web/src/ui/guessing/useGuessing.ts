import { useState } from "preact/hooks";
import { InputError } from "../../engine/errors";
import { isOver, type Progress, withGuess } from "../../engine/guessing/progress";
import type { WordLists } from "../../engine/guessing/vocabulary";

/** Handles typing and playing guesses. A refused guess stays on screen to be corrected. */
export function useGuessing(lists: WordLists, game: Progress, onGuess: (all: string[]) => void) {
  const { length } = game.secret;
  const [draft, setDraft] = useState("");
  /** Why the draft was refused, or "", and how many refusals there have been. */
  const [refusal, setRefusal] = useState("");
  const [refusals, setRefusals] = useState(0);

  function edit(change: (draft: string) => string): void {
    if (isOver(game)) return;
    setDraft(change);
    setRefusal("");
  }

  function submit(): void {
    if (isOver(game) || !draft) return;
    try {
      onGuess(withGuess(game, draft, lists.words));
      edit(() => "");
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setRefusal(error.message);
      setRefusals(refusals + 1);
    }
  }

  const keys = {
    onLetter: (letter: string) => edit((typed) => (typed + letter).slice(0, length)),
    onDelete: () => edit((typed) => typed.slice(0, -1)),
    onEnter: submit,
  };
  return { draft, length, refusal, refusals, keys };
}
