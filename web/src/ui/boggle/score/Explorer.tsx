import { pathsOf } from "../../../engine/boggle/paths";
import { wordPoints } from "../../../engine/boggle/record";
import { languageOf } from "../../../engine/words/language";
import { IconButton } from "../../kit/Button";
import { plural } from "../../kit/text";
import { defineHref } from "../../kit/WordLink";
import { BoardView, face } from "../BoardView";
import { ResumeButton } from "../ResumeButton";
import { AddToDeck } from "../train/AddToDeck";
import type { SolvedGame, View } from "./WordLists";

/** A longer word does not fit beside the board, so it gets a line of its own. */
const LONGEST_BESIDE = 6;

interface Props {
  solved: SolvedGame;
  view: View;
  onTile: (tile: number) => void;
  /** Hides the board while the clock is stopped, so that it cannot be studied. */
  isCovered: boolean;
}

/** A small board that stays in sight beside the lists of words. */
export function Explorer({ solved, view: { word, tile }, onTile, isCovered }: Props) {
  const { board } = solved;
  const paths = word ? pathsOf(board, word) : [];
  const path = paths.find((path) => tile !== undefined && path.includes(tile)) ?? paths.at(0);

  return (
    <div class="explorer" style={{ "--columns": board.columns }}>
      <div class="explorer-board">
        {isCovered ? (
          <BoardView board={board} cover={<ResumeButton kind="primary" game={solved.game} />} />
        ) : (
          <BoardView board={board} path={path} isNumbered chosen={tile} onTile={onTile} />
        )}
      </div>
      <div class="explorer-note" aria-live="polite">
        {word ? (
          <ChosenWord solved={solved} word={word} isOnBoard={path !== undefined} />
        ) : (
          <p class="small muted">
            {tile === undefined
              ? "Pick a word for its path, or a tile for its missed words."
              : `Possible now lists only words with this ${face(board, tile)}.`}
          </p>
        )}
      </div>
      {word && word.length > LONGEST_BESIDE && (
        <p class="word explorer-long" style={{ "--letters": word.length }} aria-hidden="true">
          {word}
        </p>
      )}
    </div>
  );
}

function ChosenWord(props: { solved: SolvedGame; word: string; isOnBoard: boolean }) {
  const { solved, word, isOnBoard } = props;
  const points =
    solved.game.entries.find((entry) => entry.word === word)?.points ?? wordPoints(word);
  const grade = solved.values?.grade(word);
  const fault = isOnBoard ? "Not a word" : "Not on this board";
  return (
    <>
      <p class={word.length > LONGEST_BESIDE ? "visually-hidden" : "word"}>{word}</p>
      <p class="small muted">
        {points ? `${plural(points, "point")}${grade ? `, grade ${grade}` : ""}` : fault}
      </p>
      <div class="row">
        <IconButton
          icon="book"
          label={`Define ${word}`}
          href={defineHref(word, languageOf(solved.game.language))}
        />
        {points > 0 && <AddToDeck lexicon={solved.game.lexicon} word={word} />}
      </div>
    </>
  );
}
