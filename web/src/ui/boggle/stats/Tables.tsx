import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import {
  type History,
  missedAnagrams,
  missedPairs,
  missedWords,
  type Weakness,
} from "../../../engine/boggle/weaknesses";
import { settings } from "../../../storage/settings";
import { Empty } from "../../kit/Empty";
import { usePaged } from "../../kit/More";
import { plural } from "../../kit/text";
import { WordLink } from "../../kit/WordLink";
import { AddToDeck } from "../train/AddToDeck";

const ROWS_AT_A_TIME = 15; // enough to fill a phone's screen

interface Kind {
  find: (history: History) => Weakness[];
  about: string;
  columns: string[];
  cells: (row: Weakness & { begun?: number }) => ComponentChildren[];
}

const KINDS = {
  word: {
    find: missedWords,
    about: "The words that cost you most",
    columns: ["Word", "Found", "On board"],
    cells: ({ words: [{ word, found, seen }] }) => [<WordLink key="" word={word} />, found, seen],
  },
  pair: {
    find: missedPairs,
    about: "Words that you find one way round and miss the other",
    columns: ["Found less", "Found more", "Either"],
    cells: ({ words, begun }) => [...words.map(({ word, found }) => counted(word, found)), begun],
  },
  anagram: {
    find: missedAnagrams,
    about: "Anagrams that you only half collect",
    columns: ["Found / on board"],
    cells: ({ words }) => [words.map(({ word, found, seen }) => counted(word, `${found}/${seen}`))],
  },
} satisfies Record<string, Kind>;

const counted = (word: string, count: number | string) => (
  <WordLink key={word} word={word}>
    {word} <small>{count}</small>
  </WordLink>
);

export function Table({ kind, history }: { kind: keyof typeof KINDS; history: History }) {
  const { find, about, columns, cells }: Kind = KINDS[kind];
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
