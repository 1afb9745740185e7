import { useContext, useState } from "preact/hooks";
import { ENGLISH } from "../../engine/words/language";
import { mayShowIn } from "../../storage/settings";
import { Button } from "./Button";
import { withCommas } from "./text";
import { WordLink, WordsIn } from "./WordLink";

const MORE = 200;

interface Props {
  words: string[];
  first: number;
  /** Small text under a word. */
  note?: (word: string) => string;
}

/** A list of words that link to Define. A long list shows only the `first` few at first. */
export function WordList({ words, first, note }: Props) {
  const mayShow = mayShowIn(useContext(WordsIn) ?? ENGLISH);
  const [extra, setExtra] = useState(0);
  const shown = words.length <= first + extra + 1 ? words : words.slice(0, first + extra);
  const hidden = words.length - shown.length;
  return (
    <ul class="word-list">
      {shown.filter(mayShow).map((word) => (
        <li key={word}>
          <WordLink word={word} class="chip">
            {word} {note && <small>{note(word)}</small>}
          </WordLink>
        </li>
      ))}
      {hidden > 0 && (
        <li>
          <Button onClick={() => setExtra(extra + MORE)}>
            +{withCommas(hidden)}
            <span class="visually-hidden"> more</span>
          </Button>
        </li>
      )}
    </ul>
  );
}
