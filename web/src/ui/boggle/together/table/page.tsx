/** Help for a game with real dice: a timer, a judge for disputed words, and the results. */

import { useMemo } from "preact/hooks";
import { type Board, formatBoard } from "../../../../engine/boggle/board";
import { diceFor, usualMinimum } from "../../../../engine/boggle/id";
import { totalsOf } from "../../../../engine/boggle/results";
import { solve } from "../../../../engine/boggle/solve";
import { judgeLists, type TableGame } from "../../../../engine/boggle/table";
import { lexiconTitle } from "../../../../engine/words/language";
import { chosenLanguage } from "../../../../state/rules";
import { settings, slot } from "../../../../storage/settings";
import { Button } from "../../../kit/Button";
import { Field } from "../../../kit/Field";
import { useLexicon } from "../../../kit/lexicon";
import { Page } from "../../../kit/Page";
import { toast } from "../../../kit/toast";
import type { PageProps } from "../../../shell/router";
import { readTypedBoard, sampleBoard } from "../../readTypedBoard";
import { TABLE, TOGETHER } from "../addresses";
import { Results } from "../Results";
import { Totals } from "../Scores";
import { Lists } from "./Lists";
import { SandTimer, useAlarm } from "./SandTimer";
import { WordCheck } from "./WordCheck";

export default function TablePage({ route: { path } }: PageProps) {
  const [table, setTable] = slot("boggle/table");
  const lexicon = useLexicon(settings.value.lexicon);
  const language = lexicon?.language ?? chosenLanguage();
  const { board, fault } = useMemo(
    () => readTypedBoard(table.board, language),
    [table.board, language],
  );
  const min = minimumOn(board);
  const solution = useMemo(
    () => board && lexicon && solve(board, lexicon.graph, min),
    [board, lexicon, min],
  );
  useAlarm(table.ends);
  const { earlier = [] } = table;
  const change = (changes: Partial<TableGame>) => setTable({ ...table, ...changes });

  if (path[0] && board && lexicon && solution) {
    const players = path[0] === "results" ? judgeLists(table, solution, language) : [];
    const ownWords = players.flatMap(({ words, invalid }) => [...words, ...invalid]);
    const isRound = players.length > 0 && earlier.length > 0;
    const game = {
      board: formatBoard(board),
      solution: solution.join(" "),
      lexicon: lexicon.name,
      language: language.code,
    };
    return (
      <Page title={players.length ? "Results" : "All words"} class="together wide" back={TABLE}>
        <Results game={game} players={players} ownWords={ownWords} isRound={isRound} isOnPaper>
          {isRound && <Totals totals={totalsOf([...earlier, players])} />}
        </Results>
      </Page>
    );
  }

  function nextRound(last: TableGame) {
    const players = judgeLists(last, solution ?? [], language).map(
      ({ invalid: _, ...player }) => player,
    );
    const isScored = players.some(({ words }) => words.length > 0);
    const lists = last.lists.map(({ name }) => ({ name, text: "" }));
    change({ board: "", ends: null, lists, earlier: isScored ? [...earlier, players] : earlier });
    toast(isScored ? "Added to the totals" : "Cleared", {
      label: "Undo",
      run: () => setTable(last),
    });
    window.scrollTo(0, 0);
  }
  function newMatch(last: TableGame) {
    change({ earlier: [] });
    toast("Totals cleared", { label: "Undo", run: () => setTable(last) });
  }
  const linkTo = (view: string) => (solution ? { href: `${TABLE}/${view}` } : { disabled: true });
  return (
    <Page title="Round a table" class="together" back={TOGETHER}>
      <SandTimer table={table} onChange={change} />
      <section class="card stack">
        <Field
          label="The board"
          rows={2}
          placeholder={`Row by row: ${sampleBoard(language)}`}
          value={table.board}
          onInput={(board) => change({ board })}
        />
        <p class="field-hint" role="status">
          {fault ??
            `Words of ${min} letters or more, from the ${lexiconTitle(lexicon?.name ?? "…")} word list.`}
        </p>
        <WordCheck board={board} lexicon={lexicon} min={min} />
        <Button {...linkTo("words")}>All words</Button>
      </section>
      <Lists lists={table.lists} onChange={(lists) => change({ lists })} />
      {!board && <p class="field-hint">The results need the board.</p>}
      <div class="actions">
        <Button onClick={() => nextRound(table)}>Next round</Button>
        <Button kind="primary" {...linkTo("results")}>
          Results
        </Button>
      </div>
      {earlier.length > 0 && (
        <>
          <Totals totals={totalsOf(earlier)} />
          <Button kind="quiet" onClick={() => newMatch(table)}>
            Clear the totals
          </Button>
        </>
      )}
    </Page>
  );
}

/** The player's own minimum, unless the board is of another size than their dice. */
function minimumOn(board?: Board): number {
  const { dice, min } = settings.value;
  const used = board ? diceFor(board.tiles.length, dice) : dice;
  return used === dice ? min : usualMinimum(used);
}
