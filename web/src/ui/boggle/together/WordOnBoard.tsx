import type { Board } from "../../../engine/boggle/board";
import { findPath } from "../../../engine/boggle/paths";
import { languageOf } from "../../../engine/words/language";
import type { Lexicon } from "../../../storage/lexicons";
import { Meaning } from "../../kit/lexicon";
import { WordLink } from "../../kit/WordLink";
import { BoardView } from "../BoardView";

interface Props {
  board?: Board;
  lexicon?: Lexicon;
  word?: string;
  verdict: (word: string) => string;
}

/** A board with a word's path, and a verdict on the word with its meaning. */
export function WordOnBoard({ board, lexicon, word, verdict }: Props) {
  return (
    <div class="word-on-board">
      {board && <BoardView board={board} path={word ? findPath(board, word) : undefined} />}
      <div aria-live="polite">
        {word && (
          <>
            <WordLink word={word} language={board && languageOf(board.language)} />
            <p class="small">{verdict(word)}</p>
            {lexicon && <Meaning class="clamp" lexicon={lexicon} word={word} />}
          </>
        )}
      </div>
    </div>
  );
}
