import { pathsOf } from "../../../engine/boggle/paths";
import { languageOf } from "../../../engine/words/language";
import { IconButton } from "../../kit/Button";
import { capitalised, plural } from "../../kit/text";
import { defineHref } from "../../kit/WordLink";
import { BoardView, face } from "../BoardView";
import { ResumeButton } from "../ResumeButton";
import { AddToDeck } from "../train/AddToDeck";
import { type SolvedGame, type View, worthOf } from "./solved";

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
          <ChosenWord solved={solved} word={word} />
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

function ChosenWord({ solved, word }: { solved: SolvedGame; word: string }) {
  const { points, grade, fault } = worthOf(solved, word);
  const href = defineHref(word, languageOf(solved.game.language));
  return (
    <>
      <p class={word.length > LONGEST_BESIDE ? "visually-hidden" : "word"}>{word}</p>
      <p class="small muted">
        {fault ? capitalised(fault) : plural(points, "point")}
        {grade && `, grade ${grade}`}
      </p>
      <div class="row">
        <IconButton icon="book" label={`Define ${word}`} href={href} />
        {points > 0 && <AddToDeck lexicon={solved.game.lexicon} word={word} />}
      </div>
    </>
  );
}
