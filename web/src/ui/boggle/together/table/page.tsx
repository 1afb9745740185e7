/** Help for a game on paper: a timer, a board, a judge for disputed words, and the results. */

import { useState } from "preact/hooks";
import { formatBoard, roll } from "../../../../engine/boggle/board";
import { solutionOf } from "../../../../engine/boggle/game";
import {
  earlierRounds,
  hasPlayed,
  judgeLists,
  nextRound,
  type TableGame,
  totalsByName,
} from "../../../../engine/boggle/table";
import type { Lexicon } from "../../../../storage/lexicons";
import { slot } from "../../../../storage/settings";
import { Button } from "../../../kit/Button";
import { Page } from "../../../kit/Page";
import { Fault } from "../../../kit/Trouble";
import { messageOf } from "../../../kit/text";
import { offerUndo } from "../../../kit/toast";
import type { PageProps } from "../../../shell/router";
import { BoardField, useTypedBoard } from "../../BoardField";
import { playableSeed, randomSeed } from "../../current";
import { TABLE, TOGETHER } from "../addresses";
import { Results } from "../Results";
import { Totals } from "../Scores";
import { Lists } from "./Lists";
import { SandTimer, useAlarm } from "./SandTimer";
import { WordCheck } from "./WordCheck";

export default function TablePage({ route: { path } }: PageProps) {
  const [table, setTable] = slot("boggle/table");
  const [refusal, setRefusal] = useState("");
  const typed = useTypedBoard(table.board);
  const { board, lexicon, game } = typed;
  const { language, dice, min } = typed.rules;
  const solution = game && solutionOf(game);
  useAlarm(table.ends);
  const earlier = earlierRounds(table);

  if (path[0] && game && solution) {
    const lists = path[0] === "results" ? table.lists : [];
    const players = judgeLists(lists, solution, language).filter(hasPlayed);
    const ownWords = players.flatMap(({ words, invalid }) => [...words, ...invalid]);
    const isRound = players.length > 0 && earlier.length > 0;
    return (
      <Page title={players.length ? "Results" : "All words"} class="wide" back={TABLE}>
        <Results game={game} players={players} ownWords={ownWords} isRound={isRound} mayBePlayed>
          {isRound && <Totals totals={totalsByName([...earlier, players])} />}
        </Results>
      </Page>
    );
  }

  function change(changes: Partial<TableGame>, message?: string) {
    setTable({ ...table, ...changes });
    setRefusal("");
    if (message) offerUndo(message, "boggle/table", table);
  }
  function deal(lexicon: Lexicon) {
    change({ board: formatBoard(roll(dice, playableSeed(randomSeed(), lexicon), language)) });
  }
  function endRound() {
    try {
      const next = nextRound(table, solution, language);
      change(next, next.earlier.length > earlier.length ? "Added to the totals" : "Cleared");
      window.scrollTo(0, 0);
    } catch (error) {
      setRefusal(messageOf(error));
    }
  }
  const linkTo = (view: string) => (solution ? { href: `${TABLE}/${view}` } : { disabled: true });
  return (
    <Page title="Round a table" back={TOGETHER}>
      <SandTimer table={table} onChange={change} />
      <section class="card stack">
        <BoardField typed={typed} onInput={(board) => change({ board })} />
        {lexicon && !table.board.trim() && (
          <Button onClick={() => deal(lexicon)}>Deal a board</Button>
        )}
        {lexicon && <WordCheck board={board} lexicon={lexicon} min={min} />}
        <Button {...linkTo("words")}>All words</Button>
      </section>
      <Lists table={table} onChange={change} />
      {!board && <p class="field-hint">The results need the board.</p>}
      <Fault>{refusal}</Fault>
      <div class="actions">
        <Button onClick={endRound}>Next round</Button>
        <Button kind="primary" {...linkTo("results")}>
          Results
        </Button>
      </div>
      {earlier.length > 0 && (
        <>
          <Totals totals={totalsByName(earlier)} />
          <Button kind="quiet" onClick={() => change({ earlier: [] }, "Totals cleared")}>
            Clear the totals
          </Button>
        </>
      )}
    </Page>
  );
}
