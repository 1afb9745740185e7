import type { ComponentChildren } from "preact";
import type { Language } from "../../engine/words/language";
import { NotInstalledError } from "../../storage/pack";
import { MissingLanguage } from "../shell/data/MissingLanguage";
import { Pending } from "./Trouble";
import { useAnswer } from "./useAsync";
import { WordsIn } from "./WordLink";

export interface WordSource<Words> {
  language: Language;
  /** Sources with the same name load the same words. */
  name: string;
  load: () => Promise<Words>;
}

type Props<Words> = { from: WordSource<Words>; children: (words: Words) => ComponentChildren };

/** Shows a game in its language once its words have loaded, or says why they cannot be. */
export function WithWords<Words>({ from: { language, name, load }, children }: Props<Words>) {
  const { fresh: words, error, retry } = useAnswer(load, name);
  if (words) return <WordsIn.Provider value={language}>{children(words)}</WordsIn.Provider>;
  if (!(error instanceof NotInstalledError)) return <Pending error={error} retry={retry} />;
  return <MissingLanguage language={language} what="game" onInstalled={retry} />;
}
