import { useState } from "preact/hooks";
import type { Board } from "../../../../engine/boggle/board";
import { findPath } from "../../../../engine/boggle/paths";
import { wordPoints } from "../../../../engine/boggle/record";
import { entriesOf } from "../../../../engine/boggle/table";
import { lexiconTitle } from "../../../../engine/words/language";
import type { Lexicon } from "../../../../storage/lexicons";
import { Field } from "../../../kit/Field";
import { plural } from "../../../kit/text";
import { WordOnBoard } from "../WordOnBoard";

interface Props {
  /** Without it, a word is checked against the lexicon alone. */
  board?: Board;
  lexicon?: Lexicon;
  min: number;
}

/** Settles a dispute over one word, and gives no other word away. */
export function WordCheck({ board, lexicon, min }: Props) {
  const [text, setText] = useState("");
  const word = lexicon && entriesOf(text, lexicon.language).at(-1);
  function verdict(word: string, { graph, name }: Lexicon): string {
    if (!graph.has(word)) return `No: not a word in ${lexiconTitle(name)}`;
    if (word.length < min) return "No: too short";
    if (board && !findPath(board, word)) return "No: a word, but not on this board";
    return `Yes: ${board ? "on the board" : "a word"}, for ${plural(wordPoints(word), "point")}`;
  }
  return (
    <>
      <Field
        label="Check a word"
        value={text}
        onInput={setText}
        onFocus={(event) => event.currentTarget.select()}
      />
      <WordOnBoard board={board} lexicon={lexicon} word={word}>
        {word && lexicon && verdict(word, lexicon)}
      </WordOnBoard>
    </>
  );
}
