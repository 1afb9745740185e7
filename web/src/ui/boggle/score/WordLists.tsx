import { useMemo } from "preact/hooks";
import { inStudyOrder, missedIn } from "../../../engine/boggle/analysis";
import { tilesOf } from "../../../engine/boggle/paths";
import { isHarder } from "../../../engine/grades";
import { settings } from "../../../storage/settings";
import { Meaning } from "../../kit/lexicon";
import { usePaged } from "../../kit/More";
import { classes } from "../../kit/text";
import { type SolvedGame, worthOf } from "../solved";

const ROWS_AT_A_TIME = 40;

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
  const words = props.solved.game.entries.map(({ word }) => word);
  return <Rows {...props} words={words} label="Played words" empty="No words yet." />;
}

export function PossibleList(props: Props) {
  const { game, board, solution, misses, values } = props.solved;
  const { tile } = props.view;
  const words = useMemo(() => {
    const usesTile = (word: string) => tile === undefined || tilesOf(board, word).has(tile);
    const missed = missedIn(game, solution).filter(usesTile);
    return inStudyOrder(missed, misses, (word) => values?.grade(word));
  }, [misses, values, tile]);
  const empty = `Nothing was missed${tile === undefined ? "" : " there"}.`;
  return <Rows {...props} words={words} label="Possible words" empty={empty} />;
}

function Rows(props: Props & { words: string[]; label: string; empty: string }) {
  const [words, more] = usePaged(props.words, ROWS_AT_A_TIME, "More words");
  if (words.length === 0) return <p class="small muted centred">{props.empty}</p>;
  return (
    <>
      <small>Each word has a grade: D is everyday, then C, B, A, and S is rare.</small>
      <ol class="word-rows" aria-label={props.label}>
        {words.map((word) => (
          <Row key={word} {...props} word={word} />
        ))}
      </ol>
      {more}
    </>
  );
}

function Row({ solved, view, onWord, word }: Props & { word: string }) {
  const { entry, points, grade, fault } = worthOf(solved, word);
  const miss = solved.misses.get(word);
  const tag = miss ? `${miss.kind} of ${miss.of}` : entry?.overtime && "overtime";
  const isHard = grade && isHarder(grade, settings.value.grade);
  const isChosen = word === view.word;
  // A missed everyday word needs no definition until it is chosen.
  const isDefined = !fault && (entry || grade !== "D" || isChosen);
  const look = classes("word-row", fault && "invalid", isHard && "hard", miss && "near");
  return (
    <li>
      <button type="button" class={look} aria-pressed={isChosen} onClick={() => onWord(word)}>
        <span>
          <b class="word">{word}</b> {tag && <span class="badge">{tag}</span>}
        </span>
        <small class="number">
          {fault ?? `${points} ${points === 1 ? "pt" : "pts"}`}
          {grade && ` · ${grade}`}
        </small>
        {isDefined && solved.lexicon && <Meaning lexicon={solved.lexicon} word={word} />}
      </button>
    </li>
  );
}
