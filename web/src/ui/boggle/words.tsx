/** A lexicon's part in the Boggle views. Each works without it, and fills in when it comes. */

import type { Dice } from "../../engine/boggle/id";
import type { WordValues } from "../../engine/words/values";
import { type Lexicon, loadLexicon, NotInstalledError } from "../../storage/lexicons";
import { useAsync } from "../kit/useAsync";

/** The lexicon with that name, or ENABLE in place of one that is not installed. */
export const lexiconOrEnable = (name: string): Promise<Lexicon> =>
  loadLexicon(name).catch((error) => {
    if (error instanceof NotInstalledError) return loadLexicon("enable");
    throw error;
  });

export const useLexicon = (name: string): Lexicon | undefined =>
  useAsync(() => lexiconOrEnable(name), [name]).value;

export const useValues = (lexicon: Lexicon | undefined, dice: Dice): WordValues | undefined =>
  useAsync(async () => lexicon?.values(dice), [lexicon, dice]).value;

/** A word's short definition, once it has arrived. */
export function Meaning({ lexicon, word }: { lexicon?: Lexicon; word: string }) {
  const line = lexicon?.line(word) ?? "";
  const text = line.replace(/ \(model-written\)$/, "");
  return (
    <span class="meaning">
      {text} {text !== line && <small class="credit">model-written</small>}
    </span>
  );
}
