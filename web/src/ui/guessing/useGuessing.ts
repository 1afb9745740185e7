import { useState } from "preact/hooks";
import { InputError } from "../../engine/errors";
import { isOver, type Progress, withGuess } from "../../engine/guessing/progress";
import type { WordLists } from "../../engine/guessing/vocabulary";
import { languageOf } from "../../engine/words/language";

/** Why the last guess was refused, or "", and how many have been. */
export interface Refusal {
  text: string;
  count: number;
}

/** Handles typing and playing guesses. A refused guess stays on screen to be corrected. */
export function useGuessing(
  lists: WordLists,
  game: Progress,
  onChange: (changes: Pick<Partial<Progress>, "guesses" | "gaveUp">) => void,
) {
  const [draft, setDraft] = useState("");
  const [refusal, setRefusal] = useState<Refusal>({ text: "", count: 0 });

  function edit(change: (draft: string) => string): void {
    if (isOver(game)) return;
    setDraft(change);
    setRefusal(({ count }) => ({ text: "", count }));
  }

  function submit(): void {
    if (isOver(game) || !draft) return;
    try {
      onChange({ guesses: withGuess(game, draft, lists.words) });
      edit(() => "");
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setRefusal(({ count }) => ({ text: error.message, count: count + 1 }));
    }
  }

  return {
    draft,
    refusal,
    giveUp: () => onChange({ gaveUp: true }),
    keys: {
      language: languageOf(game.language),
      onLetter: (letter: string) => edit((typed) => (typed + letter).slice(0, game.secret.length)),
      onDelete: () => edit((typed) => typed.slice(0, -1)),
      onEnter: submit,
    },
  };
}
