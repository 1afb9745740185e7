import type { ComponentChildren } from "preact";
import type { Rules } from "../../engine/guessing/variants";
import type { WordLists } from "../../engine/guessing/vocabulary";
import { languageOf } from "../../engine/words/language";
import { NotInstalledError } from "../../storage/pack";
import { Loading } from "../kit/Empty";
import { Trouble } from "../kit/Trouble";
import { useAnswer } from "../kit/useAsync";
import { WordsIn } from "../kit/WordLink";
import { MissingLanguage } from "../shell/data/MissingLanguage";
import { loadLists, wordsKey } from "./coach";

interface Props {
  rules: Rules;
  children: (lists: WordLists) => ComponentChildren;
}

/** Shows a view once its variant's words have loaded, or says why they cannot be. */
export function WithWords({ rules, children }: Props) {
  const { fresh: lists, error, retry } = useAnswer(() => loadLists(rules), wordsKey(rules));
  const language = languageOf(rules.language);
  if (lists) return <WordsIn.Provider value={language}>{children(lists)}</WordsIn.Provider>;
  if (error instanceof NotInstalledError) {
    return <MissingLanguage language={language} what="game" onInstalled={retry} />;
  }
  return error ? <Trouble error={error} onRetry={retry} /> : <Loading />;
}
