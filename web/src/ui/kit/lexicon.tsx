/** Hooks that load a lexicon for a view. They return undefined until it has loaded. */

import type { Dice } from "../../engine/boggle/id";
import type { WordValues } from "../../engine/words/values";
import { type Lexicon, lexiconOrEnable } from "../../storage/lexicons";
import { useAsync } from "./useAsync";

export const useLexicon = (name: string): Lexicon | undefined =>
  useAsync(() => lexiconOrEnable(name), [name]).value;

export const useValues = (lexicon: Lexicon | undefined, dice: Dice): WordValues | undefined =>
  useAsync(async () => lexicon?.values(dice), [lexicon, dice]).value;

/** A word's short definition, or a note that it has not arrived yet. */
export function Meaning({ lexicon, word }: { lexicon?: Lexicon; word: string }) {
  return <span class="meaning">{lexicon?.line(word) ?? "Definition on its way…"}</span>;
}
