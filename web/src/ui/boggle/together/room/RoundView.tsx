/** A round in a room: the usual board, under the server's clock. */

import { useEffect, useLayoutEffect } from "preact/hooks";
import { formatSeconds } from "../../../../engine/boggle/clock";
import { foundIn, scoreOf } from "../../../../engine/boggle/game";
import type { OpenRound } from "../../../../engine/boggle/room";
import { type InRoom, LiveRound } from "../../../../state/liveRound";
import { settings } from "../../../../storage/settings";
import { Button, IconButton } from "../../../kit/Button";
import { classes, plural } from "../../../kit/text";
import { useAsync } from "../../../kit/useAsync";
import { useSecondsLeft } from "../../../kit/useSecondsLeft";
import { Reconnecting } from "../../../rooms/Interruptions";
import { buzz } from "../../play/draft";
import { LAST_SECONDS } from "../../play/PlayBar";
import { PlayScreen } from "../../play/PlayScreen";
import { TOGETHER } from "../addresses";

type Props = InRoom & { round: OpenRound };

export function RoundView(props: Props) {
  const { value: live } = useAsync(() => LiveRound.open(props, props.round), []);
  return live ? <Round {...props} live={live} /> : null;
}

function Round({ live, ...props }: Props & { live: LiveRound }) {
  const { client, state, round } = props;
  const left = useSecondsLeft(state.arrived + 1000 * round.left);
  const isAwaited = round.awaited.includes(state.you);
  const isTimeUp = left === 0 || !isAwaited;
  const isConnected = client.status.value === "connected";
  useLayoutEffect(() => {
    if (isTimeUp) live.close();
    if (isAwaited) live.sendAll();
  }, [isTimeUp, isConnected]);
  useEffect(() => (isTimeUp ? buzz("time-up") : undefined), [isTimeUp]);

  const isShown = settings.value.display !== "hide";
  const others = state.players.filter(({ id }) => id !== state.you);
  const timer = (
    <span class={classes("timer", left <= LAST_SECONDS && "ending")} role="timer">
      {formatSeconds(left)}
    </span>
  );
  const score = (
    <span class="score-button">
      <b>{scoreOf(live.game.value).total}</b> <small>pts</small>
    </span>
  );
  return (
    <PlayScreen
      session={live}
      back={<IconButton icon="back" label="Back" href={TOGETHER} />}
      timer={timer}
      score={isShown && score}
      cover={isTimeUp && <HandingIn {...props} />}
    >
      <Reconnecting client={client} />
      <p class="small muted">
        Round {round.number} of {state.game.rounds}
        {others.length > 0 && `, with ${namesOf(others)}`}
        {isShown && ` · ${plural(foundIn(live.game.value).size, "word")}`}
      </p>
    </PlayScreen>
  );
}

const MOST_NAMES = 3;

/** Like "Ann, Bob (away), Cy and 4 more". */
function namesOf(players: InRoom["state"]["players"]): string {
  const names = players
    .slice(0, MOST_NAMES)
    .map(({ name, here }) => (here ? name : `${name} (away)`));
  const more = players.length - names.length;
  return names.join(", ") + (more > 0 ? ` and ${more} more` : "");
}

function HandingIn({ client, state, round }: Props) {
  const awaited = state.players.filter(({ id }) => round.awaited.includes(id) && id !== state.you);
  const isStuck = round.phase === "handing_in" && !round.awaited.includes(state.you);
  return (
    <div class="card stack pause-menu centred">
      <h2 class="title">Time’s up</h2>
      <p class="small muted">
        {isStuck ? `Waiting a moment for ${namesOf(awaited)}` : "Handing in your words…"}
      </p>
      {isStuck && state.you === state.host && (
        <Button kind="quiet" onClick={() => client.send({ action: "stop_waiting" })}>
          Go on without their last words
        </Button>
      )}
    </div>
  );
}
