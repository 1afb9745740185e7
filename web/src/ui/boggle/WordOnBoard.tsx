import type { ComponentChildren, ComponentProps } from "preact";
import type { Board } from "../../engine/boggle/board";
import { pathsOf } from "../../engine/boggle/paths";
import { languageOf } from "../../engine/words/language";
import type { Lexicon } from "../../storage/lexicons";
import { IconButton } from "../kit/Button";
import { Meaning } from "../kit/lexicon";
import { defineHref } from "../kit/WordLink";
import { BoardView } from "./BoardView";
import { AddToDeck } from "./train/AddToDeck";
import "./words.css";

/** A longer word does not fit beside the board, so it gets a line of its own. */
const LONGEST_BESIDE = 6;

interface Props extends Pick<ComponentProps<typeof BoardView>, "chosen" | "onTile" | "cover"> {
  board?: Board;
  lexicon?: Lexicon;
  word?: string;
  verdict: (word: string) => string;
  /** If the word scores, the lexicon whose deck it can be added to. */
  deck?: string;
  /** Shown while there is no word. */
  children?: ComponentChildren;
}

/** A board with a word's path, through the chosen tile if it can, and the word's verdict and meaning. */
export function WordOnBoard(props: Props) {
  const { board, lexicon, word = "", verdict, deck, children, ...tiles } = props;
  const paths = board && word && !tiles.cover ? pathsOf(board, word) : [];
  const path = paths.find((path) => path.some((tile) => tile === tiles.chosen)) ?? paths.at(0);
  const language = board ? languageOf(board.language) : lexicon?.language;
  const isLong = board && word.length > LONGEST_BESIDE;
  return (
    <div class="word-on-board" style={{ "--columns": board?.columns, "--letters": word.length }}>
      {board && <BoardView board={board} path={path} isNumbered {...tiles} />}
      <div aria-live="polite">
        {word ? (
          <>
            <p class={isLong ? "visually-hidden" : "word"}>{word}</p>
            <p class="small">{verdict(word)}</p>
            <div class="row">
              <IconButton icon="book" label={`Define ${word}`} href={defineHref(word, language)} />
              {deck && <AddToDeck lexicon={deck} word={word} />}
            </div>
            {lexicon && <Meaning class="clamp" lexicon={lexicon} word={word} />}
          </>
        ) : (
          children
        )}
      </div>
      {isLong && (
        <p class="word long-word" aria-hidden="true">
          {word}
        </p>
      )}
    </div>
  );
}
