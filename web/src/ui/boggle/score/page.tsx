/** History: the current Boggle game in full, then every other game. `#/score/wordle` has one kind. */

import { useLayoutEffect, useState } from "preact/hooks";
import { formatTimer } from "../../../engine/boggle/clock";
import { GAME_NAMES, type GameName, type GameRecord, isListed } from "../../../engine/games";
import type { Session } from "../../../state/session";
import { gamesChanged, recentGames } from "../../../storage/games";
import { WordGameCard } from "../../history/cards";
import { Button } from "../../kit/Button";
import { Empty } from "../../kit/Empty";
import { keepInHistory } from "../../kit/historyState";
import { runCommand, useKeys } from "../../kit/keys";
import { More } from "../../kit/More";
import { Page } from "../../kit/Page";
import { capitalised } from "../../kit/text";
import { useAsync } from "../../kit/useAsync";
import { defining, navigate, type PageProps } from "../../shell/router";
import { addressOf } from "../captions";
import { current, RESUME, restore } from "../current";
import { GameCard } from "./GameCard";
import "./score.css";

const PAGE_SIZE = 12;

export default function Score({ route }: PageProps) {
  const only = GAME_NAMES.find((name) => name === route.path[0] && name !== "boggle");
  const session = only ? null : current.value;
  const playing = useOpenedFromBoard(session);
  const back = only ? `#/${only}` : playing && addressOf(playing.game.value);
  const { value: newest } = useAsync(
    async () => (await Promise.all([recentGames(only, PAGE_SIZE), restore()]))[0],
    [only, gamesChanged.value],
  );
  const leave = () => navigate(back ?? "#/");
  useKeys((event) => runCommand(event, { Escape: leave, "=": leave }));
  const clock = playing && (
    <span class="bar-note muted number" role="timer">
      {formatTimer(playing.game.value.seconds, playing.elapsed.value)}
    </span>
  );
  const play = <Button href={back ?? RESUME}>Play</Button>;
  const hasOthers = newest && (newest.some(isOther) || newest.length === PAGE_SIZE);
  return (
    <Page
      title={playing ? "Score" : only ? `${capitalised(only)} history` : "History"}
      class="score wide"
      back={back}
      actions={clock}
    >
      {session && (
        <GameCard
          key={session.game.value.key + !!playing}
          game={{ ...session.game.value, elapsed: session.elapsed.value }}
          session={session}
          startsOpen={!!playing}
        />
      )}
      {session && hasOthers && <h2 class="caption">Other games</h2>}
      {newest && <Others only={only} games={newest} />}
      {newest && !session && !hasOthers && (
        <Empty icon="list" title="No games yet" actions={play}>
          Every game is kept here, from its first move.
        </Empty>
      )}
    </Page>
  );
}

/** The session, if this page was opened from its board. Its clock then runs, even after a reload. */
function useOpenedFromBoard(session: Session | null): Session | undefined {
  const key = session?.game.value.key;
  // While Define is open, `history.state` is Define's and not this page's.
  const isKept = defining.value === null && history.state?.score === key;
  const playing = session && (session.attended.value || isKept) ? session : undefined;
  useLayoutEffect(() => {
    if (!playing) return;
    keepInHistory("score", key);
    playing.attended.value = true;
    return () => (playing.attended.value = false);
  }, [playing]);
  return playing;
}

const isOther = (game: GameRecord) => isListed(game) && game.key !== current.value?.game.peek().key;

function cardOf(game: GameRecord) {
  if (game.game === "boggle") return <GameCard key={game.key} game={game} />;
  return <WordGameCard key={game.key} game={game} />;
}

/** A page of games, which loads the page after it when the player nears its end. */
function Others({ only, games }: { only?: GameName; games: GameRecord[] }) {
  const [isWanted, setWanted] = useState(false);
  const { value: next } = useAsync(
    async () => (isWanted ? recentGames(only, PAGE_SIZE, games.at(-1)) : undefined),
    [isWanted, games],
  );
  return (
    <>
      {games.filter(isOther).map(cardOf)}
      {next && <Others only={only} games={next} />}
      {!next && games.length === PAGE_SIZE && (
        <More label="Older games" onMore={() => setWanted(true)} />
      )}
    </>
  );
}
