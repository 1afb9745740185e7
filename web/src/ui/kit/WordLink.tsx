import type { ComponentChildren } from "preact";
import type { Language } from "../../engine/words/language";
import { classes } from "./text";

/** With no language, Define takes that of the Boggle game being played, or else the chosen one. */
export const defineHref = (word: string, language?: Language): string =>
  `#/define/${encodeURIComponent(word)}${language ? `?in=${language.code}` : ""}`;

interface Props {
  word: string;
  language?: Language;
  class?: string;
  children?: ComponentChildren;
}

/** Opens Define over the page, which stays as it is underneath. */
export function WordLink({ word, language, class: extra, children }: Props) {
  return (
    <a class={classes("word word-link", extra)} href={defineHref(word, language)}>
      {children ?? word}
    </a>
  );
}
