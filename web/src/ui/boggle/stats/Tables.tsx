import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import {
  type History,
  missedAnagrams,
  missedPairs,
  missedWords,
  type Tally,
  type Weakness,
} from "../../../engine/boggle/weaknesses";
import { settings } from "../../../storage/settings";
import { Empty } from "../../kit/Empty";
import { usePaged } from "../../kit/More";
import { plural } from "../../kit/text";
import { WordLink } from "../../kit/WordLink";
import { AddToDeck } from "../train/AddToDeck";

const ROWS_AT_A_TIME = 15; // enough to fill a phone's screen

interface Props {
  history: History;
}

export function WordTable({ history }: Props) {
  return (
    <Table
      history={history}
      find={missedWords}
      about="The words that cost you most"
      columns={["Word", "Found", "On board"]}
      cells={({ words: [{ word, found, seen }] }) => [<WordLink key="" word={word} />, found, seen]}
    />
  );
}

export function PairTable({ history }: Props) {
  const found = ({ word, found }: Tally) => <Counted word={word}>{found}</Counted>;
  return (
    <Table
      history={history}
      find={missedPairs}
      about="Words that you find one way round and miss the other"
      columns={["Found less", "Found more", "Either"]}
      cells={({ words, begun }) => [...words.map(found), begun]}
    />
  );
}

export function AnagramTable({ history }: Props) {
  const share = ({ word, found, seen }: Tally) => (
    <Counted key={word} word={word}>
      {found}/{seen}
    </Counted>
  );
  return (
    <Table
      history={history}
      find={missedAnagrams}
      about="Anagrams that you only half collect"
      columns={["Found / on board"]}
      cells={({ words }) => [words.map(share)]}
    />
  );
}

function Counted({ word, children }: { word: string; children: ComponentChildren }) {
  return (
    <WordLink word={word}>
      {word} <small>{children}</small>
    </WordLink>
  );
}

interface TableProps<Row> extends Props {
  find: (history: History) => Row[];
  about: string;
  columns: string[];
  cells: (row: Row) => ComponentChildren[];
}

function Table<Row extends Weakness>({ history, find, about, columns, cells }: TableProps<Row>) {
  const rows = useMemo(() => find(history), [history]);
  const [shown, more] = usePaged(rows, ROWS_AT_A_TIME, "More rows");
  const span = `your last ${plural(history.games.length, "game")}`;
  if (rows.length === 0) {
    return (
      <Empty icon="check" title="None so far">
        {about} are listed here. There were none in {span}.
      </Empty>
    );
  }
  return (
    <div class="card">
      <table class="table weaknesses">
        <caption>
          <b>{about}</b> <span class="field-hint">In {span}. The newest count most.</span>
        </caption>
        <thead>
          <tr>
            {[...columns, "Train"].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <tr key={row.words[0].word}>
              {cells(row).map((cell, column) => (
                <td key={columns[column]}>{cell}</td>
              ))}
              <td>
                <AddToDeck lexicon={settings.value.lexicon} word={row.words[0].word} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </div>
  );
}
