/** A round in a room: the usual board, under the server's clock. */

import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { formatSeconds } from "../../../../engine/boggle/clock";
import { foundIn, scoreOf } from "../../../../engine/boggle/game";
import type { OpenRound } from "../../../../engine/boggle/room";
import { type InRoom, LiveRound } from "../../../../state/liveRound";
import { settings } from "../../../../storage/settings";
import { Button, IconButton } from "../../../kit/Button";
import { useKeys } from "../../../kit/keys";
import { Page } from "../../../kit/Page";
import { classes, plural } from "../../../kit/text";
import { useAsync } from "../../../kit/useAsync";
import { useSecondsLeft } from "../../../kit/useSecondsLeft";
import { Reconnecting } from "../../../rooms/Interruptions";
import { handleKey } from "../../play/controls";
import { buzz, WordDraft } from "../../play/draft";
import { Feedback } from "../../play/Feedback";
import { SpellingButtons } from "../../play/Footer";
import { LAST_SECONDS, TurnButton } from "../../play/PlayBar";
import { Stage } from "../../play/Stage";
import { TOGETHER } from "../addresses";

type Props = InRoom & { round: OpenRound };

export function RoundView(props: Props) {
  const { value: live } = useAsync(() => LiveRound.open(props, props.round), []);
  return live ? <Round {...props} live={live} /> : null;
}

function Round({ live, ...props }: Props & { live: LiveRound }) {
  const { client, state, round } = props;
  const draft = useMemo(() => new WordDraft(live), []);
  const left = useSecondsLeft(state.arrived + 1000 * round.left);
  const isAwaited = round.awaited.includes(state.you);
  const isTimeUp = left === 0 || !isAwaited;
  const isConnected = client.status.value === "connected";
  useLayoutEffect(() => {
    if (isTimeUp) live.close();
    if (isAwaited) live.sendAll();
  }, [isTimeUp, isConnected]);
  useEffect(() => (isTimeUp ? buzz("time-up") : undefined), [isTimeUp]);

  function turnBoard() {
    draft.clear();
    live.turnBoard();
  }
  const onKey = (event: KeyboardEvent) => handleKey(event, draft, { "/": turnBoard });
  useKeys(onKey);

  const { display, tapToSpell } = settings.value;
  const found = [...foundIn(live.game.value)].reverse();
  const others = state.players.filter(({ id }) => id !== state.you);
  const header = (
    <header class="bar">
      <div class="bar-actions">
        <IconButton icon="back" label="Back" href={TOGETHER} />
        <TurnButton onClick={turnBoard} />
      </div>
      <h1 class="visually-hidden">Boggle</h1>
      <span class={classes("timer", left <= LAST_SECONDS && "ending")} role="timer">
        {formatSeconds(left)}
      </span>
      {display !== "hide" && (
        <span class="score-button">
          <b>{scoreOf(live.game.value).total}</b> <small>pts</small>
        </span>
      )}
    </header>
  );
  const cover = isTimeUp && <HandingIn {...props} />;
  return (
    <Page title="Boggle" class="play" header={header}>
      <Feedback session={live} draft={draft} onKey={onKey} />
      <Stage session={live} draft={draft} cover={cover} />
      <section class="play-footer" aria-label="Progress">
        {tapToSpell && draft.traced.value.length > 0 && <SpellingButtons draft={draft} />}
        <Reconnecting client={client} />
        <p class="small muted">
          Round {round.number} of {state.game.rounds}
          {others.length > 0 && `, with ${namesOf(others)}`}
          {display !== "hide" && ` · ${plural(found.length, "word")}`}
        </p>
        {display !== "hide" && <p class="found-words word muted">{found.join(" ")}</p>}
      </section>
    </Page>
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
    <div class="card stack pause-menu centred handing-in">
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
