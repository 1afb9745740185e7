import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { inStudyOrder, missedIn, type NearMiss } from "../../../engine/boggle/analysis";
import type { Board } from "../../../engine/boggle/board";
import { findPath, tilesOf } from "../../../engine/boggle/paths";
import { type BoggleGame, wordPoints } from "../../../engine/boggle/record";
import { isHarder } from "../../../engine/grades";
import type { WordValues } from "../../../engine/words/values";
import type { Lexicon } from "../../../storage/lexicons";
import { settings } from "../../../storage/settings";
import { Meaning } from "../../kit/lexicon";
import { usePaged } from "../../kit/More";
import { classes } from "../../kit/text";

const ROWS_AT_A_TIME = 40;

export interface SolvedGame {
  game: BoggleGame;
  board: Board;
  solution: string[];
  misses: Map<string, NearMiss>;
  lexicon?: Lexicon;
  values?: WordValues;
}

/** What a game's card shows. */
export interface View {
  /** The word whose path is drawn. */
  word?: string;
  /** The tile that the missed words must use. */
  tile?: number;
  /** Whether each list is open. */
  played?: boolean;
  possible?: boolean;
}

interface Props {
  solved: SolvedGame;
  view: View;
  onWord: (word: string) => void;
}

export function PlayedList(props: Props) {
  const { entries } = props.solved.game;
  return (
    <Rows label="Played words" empty="No words yet.">
      {entries.map(({ word, points, overtime }) => (
        <Row key={word} {...props} word={word} points={points} tag={overtime && "overtime"} />
      ))}
    </Rows>
  );
}

export function PossibleList(props: Props) {
  const { game, board, solution, misses, values } = props.solved;
  const { tile } = props.view;
  const words = useMemo(() => {
    const usesTile = (word: string) => tile === undefined || tilesOf(board, word).has(tile);
    const missed = missedIn(game, solution).filter(usesTile);
    return inStudyOrder(missed, misses, (word) => values?.grade(word));
  }, [misses, values, tile]);
  const why = (miss?: NearMiss) => miss && `${miss.kind} of ${miss.of}`;
  return (
    <Rows label="Possible words" empty={`Nothing was missed${tile === undefined ? "" : " there"}.`}>
      {words.map((word) => (
        <Row
          key={word}
          {...props}
          word={word}
          points={wordPoints(word)}
          tag={why(misses.get(word))}
          isPlain={values?.grade(word) === "D" && word !== props.view.word}
        />
      ))}
    </Rows>
  );
}

function Rows(props: { label: string; empty: string; children: ComponentChildren[] }) {
  const [rows, more] = usePaged(props.children, ROWS_AT_A_TIME, "More words");
  if (props.children.length === 0) return <p class="no-rows small muted">{props.empty}</p>;
  return (
    <>
      <small>Each word has a grade: D is everyday, then C, B, A, and S is rare.</small>
      <ol class="word-rows" aria-label={props.label}>
        {rows}
      </ol>
      {more}
    </>
  );
}

interface RowProps extends Props {
  word: string;
  points: number;
  tag?: string | false;
  /** Leaves out the definition, which an everyday word does not need. */
  isPlain?: boolean;
}

function Row(props: RowProps) {
  const { solved, word, points, tag } = props;
  const grade = points > 0 ? solved.values?.grade(word) : undefined;
  const fault = () => (findPath(solved.board, word) ? "not a word" : "not on this board");
  const look = classes(
    "word-row",
    points === 0 && "invalid",
    grade && isHarder(grade, settings.value.grade) && "hard",
    solved.misses.has(word) && "near",
  );
  return (
    <li>
      <button
        type="button"
        class={look}
        aria-pressed={word === props.view.word}
        onClick={() => props.onWord(word)}
      >
        <span>
          <b class="word">{word}</b> {tag && <span class="badge">{tag}</span>}
        </span>
        <small class="number">
          {points > 0 ? `${points} ${points === 1 ? "pt" : "pts"}` : fault()}
          {grade && ` · ${grade}`}
        </small>
        {points > 0 && !props.isPlain && solved.lexicon && (
          <Meaning lexicon={solved.lexicon} word={word} />
        )}
      </button>
    </li>
  );
}
