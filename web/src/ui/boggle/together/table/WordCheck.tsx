import { useState } from "preact/hooks";
import type { Board } from "../../../../engine/boggle/board";
import { findPath } from "../../../../engine/boggle/paths";
import { wordPoints } from "../../../../engine/boggle/record";
import { entriesOf } from "../../../../engine/boggle/table";
import { lexiconTitle } from "../../../../engine/words/language";
import type { Lexicon } from "../../../../storage/lexicons";
import { Button } from "../../../kit/Button";
import { Field } from "../../../kit/Field";
import { plural } from "../../../kit/text";
import { WordOnBoard } from "../../WordOnBoard";

interface Props {
  /** Without it, a word is checked against the lexicon alone. */
  board?: Board;
  lexicon: Lexicon;
  min: number;
}

/** Settles a dispute over one word. It waits to be asked, as the word's first letters may be another. */
export function WordCheck({ board, lexicon, min }: Props) {
  const [{ text, isAsked }, setEntry] = useState({ text: "", isAsked: false });
  const word = isAsked ? entriesOf(text, lexicon.language).at(-1) : undefined;
  function verdict(word: string): string {
    if (!lexicon.graph.has(word)) return `No: not a word in ${lexiconTitle(lexicon.name)}`;
    if (word.length < min) return "No: too short";
    if (board && !findPath(board, word)) return "No: a word, but not on this board";
    return `Yes: ${board ? "on the board" : "a word"}, for ${plural(wordPoints(word), "point")}`;
  }
  return (
    <>
      <WordOnBoard board={board} lexicon={lexicon} word={word} verdict={verdict} />
      <form class="word-check line" onSubmit={() => setEntry({ text, isAsked: true })}>
        <Field
          label="Check a word"
          value={text}
          onInput={(text) => setEntry({ text, isAsked: false })}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button type="submit">Check</Button>
      </form>
    </>
  );
}
