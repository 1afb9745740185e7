import type { ComponentChildren } from "preact";
import { classes } from "./text";

export const defineHref = (word: string): string => `#/define/${encodeURIComponent(word)}`;

interface Props {
  word: string;
  class?: string;
  children?: ComponentChildren;
}

/** Opens Define over the page, which stays as it is underneath. */
export function WordLink({ word, class: extra, children }: Props) {
  return (
    <a class={classes("word word-link", extra)} href={defineHref(word)}>
      {children ?? word}
    </a>
  );
}
