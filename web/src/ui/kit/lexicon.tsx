/**
 * Hooks that load a lexicon for a view. They return undefined until it has loaded, and try again
 * whenever the catalogue is refreshed.
 */

import type { Dice } from "../../engine/boggle/id";
import type { Language } from "../../engine/words/language";
import type { WordValues } from "../../engine/words/values";
import { type Lexicon, lexiconOrEnable } from "../../storage/lexicons";
import { catalogue } from "../../storage/pack";
import { classes } from "./text";
import { useAsync } from "./useAsync";

/** With `language`, a lexicon in another language never stands in for one that is not installed. */
export function useLexicon(name: string, language?: Language): Lexicon | undefined {
  const { value } = useAsync(() => lexiconOrEnable(name), [name, catalogue.value]);
  return language && value?.language !== language ? undefined : value;
}

export const useValues = (lexicon: Lexicon | undefined, dice: Dice): WordValues | undefined =>
  useAsync(async () => lexicon?.values(dice), [lexicon, dice, catalogue.value]).value;

type MeaningProps = { lexicon?: Lexicon; word: string; otherwise?: string; class?: string };

/** A word's short definition, or `otherwise` if it has none, or a note that it is loading. */
export function Meaning(props: MeaningProps) {
  const line = props.lexicon?.line(props.word) ?? "Definition on its way…";
  return <span class={classes("meaning", props.class)}>{line || props.otherwise}</span>;
}
