import type { ComponentChildren } from "preact";
import type { Rules } from "../../engine/guessing/variants";
import type { WordLists } from "../../engine/guessing/vocabulary";
import { languageOf } from "../../engine/words/language";
import { NotInstalledError } from "../../storage/pack";
import { Loading } from "../kit/Empty";
import { Trouble } from "../kit/Trouble";
import { useAnswer } from "../kit/useAsync";
import { MissingLanguage } from "../shell/data/MissingLanguage";
import { loadLists, wordsKey } from "./coach";

interface Props {
  rules: Rules;
  children: (lists: WordLists) => ComponentChildren;
}

/** Shows a view once its variant's words have loaded, or says why they cannot be. */
export function WithWords({ rules, children }: Props) {
  const { fresh: lists, error, retry } = useAnswer(() => loadLists(rules), wordsKey(rules));
  if (lists) return <>{children(lists)}</>;
  if (error instanceof NotInstalledError) {
    return (
      <MissingLanguage language={languageOf(rules.language)} what="game" onInstalled={retry} />
    );
  }
  return error ? <Trouble error={error} onRetry={retry} /> : <Loading />;
}
