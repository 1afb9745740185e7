import { paired } from "../../../engine/training/group";
import { ENGLISH, lexiconTitle } from "../../../engine/words/language";
import type { Lexicon } from "../../../storage/lexicons";
import { Meaning } from "../../kit/lexicon";
import { classes, plural } from "../../kit/text";
import { defineHref } from "../../kit/WordLink";
import "../words.css";

interface Props {
  lexicon: Lexicon;
  words: string[];
  /** The words that the player typed, if answers are typed. */
  given?: string[];
}

/** The back of a card. */
export function Answer({ lexicon, words, given }: Props) {
  const wrong = given?.filter((word) => !words.includes(word)) ?? [];
  const size = plural(words.length, "word");
  return (
    <section class="train-back stack" aria-label="Answer">
      <h2 class="caption centred">
        {given ? `You found ${given.length - wrong.length} of ${size}` : size}
      </h2>
      {wrong.length > 0 && (
        <p class="notice error">
          Not in {lexiconTitle(lexicon.name)}: <span class="word">{wrong.join(", ")}</span>
        </p>
      )}
      <Group lexicon={lexicon} words={words} given={given} />
    </section>
  );
}

/** A group's words and definitions, with each pair of anadromes bracketed together. */
export function Group({ lexicon, words, given }: Props) {
  const otherwise = lexicon.language === ENGLISH ? "No definition" : "";
  const mark = (word: string) => (given?.includes(word) ? "found" : "missed");
  return (
    <ul class="train-group card">
      {paired(words).map((row) => (
        <li key={row[0]} class={classes(row.length > 1 && "pair")}>
          {row.map((word) => (
            <a key={word} class="word-row" href={defineHref(word, lexicon.language)}>
              <span class="word">{word}</span>
              {given && <span class={`badge ${mark(word)}`}>{mark(word)}</span>}
              <Meaning lexicon={lexicon} word={word} otherwise={otherwise} />
            </a>
          ))}
          {row.length > 1 && <span class="visually-hidden">These two are anadromes.</span>}
        </li>
      ))}
    </ul>
  );
}
