import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Language } from "../../engine/words/language";
import { classes } from "./text";

/** With no language, Define takes that of the Boggle game being played, or else the chosen one. */
export const defineHref = (word: string, language?: Language): string =>
  `#/define/${encodeURIComponent(word)}${language ? `?in=${language.code}` : ""}`;

/** The language of all the words in a view. */
export const WordsIn = createContext<Language | undefined>(undefined);

interface Props {
  word: string;
  language?: Language;
  class?: string;
  children?: ComponentChildren;
}

/** Opens Define over the page, which stays as it is underneath. */
export function WordLink({ word, language, class: extra, children }: Props) {
  const usual = useContext(WordsIn);
  return (
    <a class={classes("word word-link", extra)} href={defineHref(word, language ?? usual)}>
      {children ?? word}
    </a>
  );
}
