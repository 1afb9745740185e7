/** The current game in full, then every earlier one, newest first. */

import { useLayoutEffect, useState } from "preact/hooks";
import { formatTimer } from "../../../engine/boggle/clock";
import type { GameRecord } from "../../../engine/boggle/record";
import { gamesChanged, recentGames } from "../../../storage/games";
import { useKeys } from "../../kit/keys";
import { More } from "../../kit/More";
import { Page } from "../../kit/Page";
import { useAsync } from "../../kit/useAsync";
import { navigate } from "../../shell/router";
import { addressOf } from "../captions";
import { current, restore } from "../current";
import { NoGames } from "../NoGames";
import type { Session } from "../session";
import { GameCard } from "./GameCard";
import "./score.css";

const PAGE_SIZE = 12;

export default function Score() {
  const session = current.value;
  const playing = session?.attended.value ? session : undefined;
  const back = playing && addressOf(playing.game.value);
  const { value: newest } = useAsync(loadNewest, [gamesChanged.value]);
  useLayoutEffect(
    () => () => {
      if (playing) playing.attended.value = false;
    },
    [],
  );
  useKeys(({ key }) => {
    const isBack = key === "Escape" || key === "=";
    if (isBack) navigate(back ?? "#/");
    return isBack;
  });
  return (
    <Page
      title={playing ? "Score" : "History"}
      class="score"
      back={back}
      actions={playing && <Clock session={playing} />}
    >
      {session && <GameCard game={session.game.value} session={session} />}
      {newest?.some(isEarlier) && <h2 class="caption">Earlier games</h2>}
      {newest && <Earlier games={newest} />}
      {newest && !session && !newest.some(isEarlier) && (
        <NoGames icon="list" title="No games yet">
          Every game is kept here, with the words that you found and those that got away.
        </NoGames>
      )}
    </Page>
  );
}

const loadNewest = async () => (await Promise.all([recentGames(PAGE_SIZE), restore()]))[0];

const isEarlier = (game: GameRecord) =>
  game.entries.length > 0 && game.key !== current.value?.game.peek().key;

/** A page of games, which loads the page after it when the player nears its end. */
function Earlier({ games }: { games: GameRecord[] }) {
  const [isWanted, setWanted] = useState(false);
  const { value: next } = useAsync(
    async () => (isWanted ? recentGames(PAGE_SIZE, games.at(-1)) : undefined),
    [isWanted, games],
  );
  return (
    <>
      {games.filter(isEarlier).map((game) => (
        <GameCard key={game.key} game={game} />
      ))}
      {next && <Earlier games={next} />}
      {!next && games.length === PAGE_SIZE && (
        <More label="Older games" onMore={() => setWanted(true)} />
      )}
    </>
  );
}

function Clock({ session }: { session: Session }) {
  return (
    <span class="score-clock muted number" role="timer">
      {formatTimer(session.game.value.seconds, session.elapsed.value)}
    </span>
  );
}
