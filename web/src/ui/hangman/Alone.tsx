import { useLayoutEffect } from "preact/hooks";
import { NoServer } from "../games/NeedsServer";
import { Button } from "../kit/Button";
import { Empty, Loading } from "../kit/Empty";
import { Board } from "./Board";
import { isOver, type Round } from "./match";
import type { Options } from "./options";
import { RoundEnding } from "./RoundEnding";
import type { Table } from "./table";

export function Alone({ table, options }: { table: Table; options: Options }) {
  const match = table.match.value;
  const round = match?.round;
  const start = () => table.playAlone(options);
  useLayoutEffect(() => {
    // New options take effect at once if there is nothing to lose, and else with the next game.
    if (!round || (!round.last && !follows(round, options))) start();
  }, [options.lives, options.evil]);
  useLayoutEffect(() => {
    // A phone drops its connections as it sleeps. An untouched word is no loss.
    if (match?.state === "disconnected" && round && !round.last) start();
  }, [match?.state]);
  if (round && (match.state === "playing" || isOver(round))) {
    const again = () =>
      match.state === "playing" && follows(round, options) ? table.rematch() : start();
    const ending = <RoundEnding round={round} again="New game" onAgain={again} />;
    return <Board key={round.start} table={table} match={match} round={round} ending={ending} />;
  }
  if (!match || match.state === "connecting") return <Loading />;
  if (match.state === "disconnected" && !round) return <NoServer game="Hangman" onRetry={start} />;
  const retry = (
    <Button kind="primary" onClick={start}>
      New game
    </Button>
  );
  return (
    <Empty
      icon="offline"
      title={match.reason ? "No game to be had" : "The connection was lost"}
      actions={retry}
    >
      {match.reason ?? "The word went with it, so this game does not count."}
    </Empty>
  );
}

const follows = (round: Round, { lives, evil }: Options): boolean =>
  round.lives + round.misses === lives && round.evil === evil;
