import type { ComponentChildren } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { isPhrase } from "../../engine/hangman/pattern";
import { ENGLISH } from "../../engine/words/language";
import { askToKeep } from "../../storage/keeping";
import { lexiconIn } from "../../storage/lexicons";
import { Button } from "./Button";
import { Icon } from "./Icon";
import { useEnter } from "./keys";
import { useLexicon } from "./lexicon";
import { linkTo, share } from "./share";
import { WordLink, WordsIn } from "./WordLink";

export interface EndingProps {
  title: string;
  /** A word or a phrase. */
  secret?: string;
  /** How the secret's setter wrote it, like "canción". */
  written?: string;
  note?: string;
  /** The label of the main button, if it is not "New game". */
  again?: string;
  onAgain: () => void;
  /** What Share sends: the result, and a link to this place in the app. */
  shared?: { text: string; hash: string };
  /** The address of the game's review. */
  review?: string;
  /** More buttons. */
  children?: ComponentChildren;
}

const READING_MS = 1000; // so that an Enter after the last guess does not skip the result

/** The result of a game, shown in place of the keyboard. */
export function Ending(props: EndingProps) {
  const { title, secret, note, again = "New game", onAgain, shared, review, children } = props;
  const written = props.written ?? secret;
  // A phrase has no definition to link to, so it joins the note.
  const word = secret && !isPhrase(secret) && secret;
  const text = secret && !word ? `It was ${written}. ${note ?? ""}` : note;
  const [shownAt] = useState(Date.now);
  useEffect(askToKeep, []);
  useEnter(() => Date.now() >= shownAt + READING_MS && onAgain());
  return (
    <section class="ending game-ending centred">
      <div role="alert">
        <h2 class="title">{title}</h2>
        <p class="guess-status">{text ?? (word && `The word is ${written}.`)}</p>
        {text && word && <p class="visually-hidden">The word is {written}.</p>}
      </div>
      {word && <Secret word={word} written={written} />}
      <div class="actions">
        {children}
        {shared && <Button onClick={() => share(shared.text, linkTo(shared.hash))}>Share</Button>}
        {review && <Button href={review}>Review</Button>}
        <Button kind="primary" onClick={onAgain}>
          {again}
        </Button>
      </div>
    </section>
  );
}

function Secret({ word, written }: { word: string; written?: string }) {
  const language = useContext(WordsIn) ?? ENGLISH;
  const line = useLexicon(lexiconIn(language) ?? "", language)?.line(word);
  return (
    <WordLink word={word} class="ending-secret chip">
      <span class="clamp">
        {written} <span class="meaning">{line || "Look it up"}</span>
      </span>
      <Icon name="book" />
    </WordLink>
  );
}
