import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { askToKeep } from "../../storage/keeping";
import { Button } from "./Button";
import { Icon } from "./Icon";
import { useEnter } from "./keys";
import { useLexicon } from "./lexicon";
import { WordLink } from "./WordLink";

interface Props {
  title: string;
  secret?: string;
  note?: string;
  again: string;
  onAgain: () => void;
  /** More buttons. */
  children?: ComponentChildren;
}

const READING_MS = 1000; // so that an Enter after the last guess does not skip the result

/** The result of a game, shown in place of the keyboard. */
export function Ending({ title, secret, note, again, onAgain, children }: Props) {
  const [shownAt] = useState(Date.now);
  useEffect(askToKeep, []);
  useEnter(() => Date.now() >= shownAt + READING_MS && onAgain());
  return (
    <section class="ending game-ending">
      <div role="alert">
        <h2>{title}</h2>
        <p class="guess-status">{note ?? (secret && `The word is ${secret}.`)}</p>
        {note && secret && <p class="visually-hidden">The word is {secret}.</p>}
      </div>
      {secret && <Secret word={secret} />}
      <div class="guess-actions">
        {children}
        <Button kind="primary" onClick={onAgain}>
          {again}
        </Button>
      </div>
    </section>
  );
}

function Secret({ word }: { word: string }) {
  const line = useLexicon("enable")?.line(word);
  return (
    <WordLink word={word} class="ending-secret">
      <span>
        {word} <span class="ending-sense">{line || "Look it up"}</span>
      </span>
      <Icon name="book" />
    </WordLink>
  );
}
