import type { ComponentChildren } from "preact";
import { loadLexicon } from "../../storage/lexicons";
import { Button } from "../kit/Button";
import { Icon } from "../kit/Icon";
import { useAsync } from "../kit/useAsync";
import { WordLink } from "../kit/WordLink";
import { useEnter } from "./useEnter";

interface Props {
  title: string;
  secret?: string;
  note?: string;
  again: string;
  onAgain: () => void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** What takes the keyboard's place when a game is over. */
export function Ending({ title, secret, note, again, onAgain, children }: Props) {
  useEnter(onAgain);
  return (
    <section class="ending hang-ending">
      <div role="alert">
        <h2>{title}</h2>
        <p class="guess-status">{note}</p>
      </div>
      {secret && <Meaning word={secret} />}
      <div class="guess-actions">
        {children}
        <Button kind="primary" onClick={onAgain}>
          {again}
        </Button>
      </div>
    </section>
  );
}

function Meaning({ word }: { word: string }) {
  const lexicon = useAsync(() => loadLexicon("enable"), []).value;
  return (
    <WordLink word={word} class="hang-meaning">
      <span>
        {word} <span class="hang-sense">{lexicon?.line(word) || "Look it up"}</span>
      </span>
      <Icon name="book" />
    </WordLink>
  );
}
