import { useLayoutEffect } from "preact/hooks";
import type { Match } from "../../engine/hangman/match";
import { follows, isOver, isUntouched, type Options } from "../../engine/hangman/match";
import { recallTicket } from "../../storage/webStorage";
import { Button } from "../kit/Button";
import { Empty, Loading } from "../kit/Empty";
import { NoServer } from "../kit/Trouble";
import { Board } from "./Board";
import { RoundEnding } from "./RoundEnding";
import type { Table } from "./table";

export function Alone({ table, options }: { table: Table; options: Options }) {
  const match = table.match.value;
  const round = match?.round;
  const start = () => table.playAlone(options);
  const resume = () => table.playAlone(options, recallTicket());
  useLayoutEffect(() => void (round || resume()), []);
  useLayoutEffect(() => {
    // An untouched word is no loss, so it gives way to new options, or to a phone's sleep.
    if (!round || !isUntouched(round)) return;
    if (match.state === "disconnected" || !follows(round, options)) start();
  }, [options.lives, options.evil, match?.state]);
  if (round && (match.state === "playing" || isOver(round))) {
    const again = () =>
      match.state === "playing" && follows(round, options) ? table.rematch() : start();
    const ending = <RoundEnding round={round} again="New game" onAgain={again} />;
    return <Board key={round.start} table={table} match={match} round={round} ending={ending} />;
  }
  if (!match || match.state === "connecting") return <Loading />;
  if (match.state === "disconnected" && !round) return <NoServer game="Hangman" onRetry={resume} />;
  const [title, text] = troubleOf(match);
  const actions = (
    <>
      {round && (
        <Button kind="primary" onClick={resume}>
          Carry on
        </Button>
      )}
      <Button onClick={start}>New game</Button>
    </>
  );
  return (
    <Empty icon="offline" title={title} actions={actions}>
      {text}
    </Empty>
  );
}

function troubleOf({ state, reason }: Match): [title: string, text: string] {
  if (reason) return ["No game to be had", reason];
  if (state === "abandoned") return ["This game is in another tab", "Only one can play it."];
  return ["The connection was lost", "The server keeps your game, unless it has been restarted."];
}
