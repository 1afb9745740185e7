/** `#/room` hosts or joins a live room, and `#/room/1/CODE` is the link to one. */

import { useEffect, useLayoutEffect } from "preact/hooks";
import { type BoggleRoom, totalsAfter } from "../../../../engine/boggle/room";
import { type InRoom, keepResults } from "../../../../state/liveRound";
import { loadLexicon } from "../../../../storage/lexicons";
import { Button } from "../../../kit/Button";
import { Empty } from "../../../kit/Empty";
import { Page } from "../../../kit/Page";
import { Pending } from "../../../kit/Trouble";
import { plural } from "../../../kit/text";
import { toast } from "../../../kit/toast";
import { useAnswer } from "../../../kit/useAsync";
import { useSecondsLeft } from "../../../kit/useSecondsLeft";
import { NoServer, Reconnecting, Replaced } from "../../../rooms/Interruptions";
import { codeIn, roomAddress, UNREADABLE_LINK, useRoom, WHY_CLOSED } from "../../../rooms/useRoom";
import { defining, navigate, type PageProps, rewriteAddress } from "../../../shell/router";
import { ROOM, TOGETHER } from "../addresses";
import { Totals } from "../Scores";
import { HostOrJoin } from "./HostOrJoin";
import { AfterRound, Lobby } from "./Lobby";
import { RoundView } from "./RoundView";

const UNREADABLE = `${UNREADABLE_LINK} Join by the room’s code.`;

export default function RoomPage({ route }: PageProps) {
  return <Room key={route} path={route.path} />;
}

function Room({ path }: { path: string[] }) {
  const { client, code, isServed, enter, rejoin } = useRoom<BoggleRoom>(
    "boggle",
    codeIn(path) ?? "",
  );
  const [state, status] = [client?.state.value, client?.status.value];

  if (client && state && (status === "connected" || status === "connecting")) {
    return <Seated client={client} state={state} />;
  }
  const badLink = path.length > 0 && !code ? UNREADABLE : undefined;
  return (
    <Page title="Live room" back={TOGETHER}>
      {status === "gone" ? (
        <Closed room={state?.game} />
      ) : isServed === false && status !== "connecting" ? (
        <NoServer actions={<Button href={TOGETHER}>Other ways to play</Button>}>
          You can still play by link, or round a table.
        </NoServer>
      ) : status === "replaced" ? (
        <Replaced onRejoin={rejoin} onJoin={() => enter(undefined)} />
      ) : (
        <HostOrJoin
          invitedTo={code}
          isBusy={status === "connecting"}
          refusal={client?.refusal.value ?? badLink}
          onEnter={enter}
        />
      )}
    </Page>
  );
}

function Closed({ room }: { room?: BoggleRoom }) {
  useLayoutEffect(() => void (defining.value === null && rewriteAddress(ROOM)), []);
  const totals = room ? totalsAfter(room, room.round ?? room.results.at(-1)) : [];
  const actions = (
    <>
      <Button kind="primary" onClick={() => navigate(ROOM, { replace: true })}>
        New room
      </Button>
      <Button href="#/score">History</Button>
    </>
  );
  return (
    <>
      <Empty icon="flag" title="That room has closed" actions={actions}>
        <p role="alert">{WHY_CLOSED} Every round that you played is in History.</p>
      </Empty>
      {totals.length > 0 && <Totals totals={totals} />}
    </>
  );
}

function Seated({ client, state }: Omit<InRoom, "lexicon">) {
  const { round, results, lexicon: name } = state.game;
  const last = results.at(-1);
  const { fresh: lexicon, error, retry } = useAnswer(() => loadLexicon(name), name);
  useLayoutEffect(() => {
    if (defining.value === null) rewriteAddress(roomAddress(ROOM, state.code));
  }, [state.code]);
  useEffect(() => {
    const tell = (late: number) =>
      late && toast(`You were offline too long to hand in ${plural(late, "word")}. See History.`);
    if (lexicon) keepResults({ client, state, lexicon }).then(tell);
  }, [lexicon, last?.date]);

  if (!lexicon) {
    return (
      <Page title="Live room" back={TOGETHER}>
        <Pending error={error} retry={retry} />
      </Page>
    );
  }
  const room = { client, state, lexicon };
  if (round?.phase === "countdown") return <Countdown {...room} {...round} />;
  if (round) return <RoundView key={round.date} {...room} round={round} />;
  return last ? <AfterRound key={last.date} {...room} round={last} /> : <Lobby {...room} />;
}

function Countdown({ client, state, number, left }: InRoom & { number: number; left: number }) {
  return (
    <Page title={`Round ${number}`} back={TOGETHER}>
      <div class="empty stack centred">
        <p class="muted">Get ready</p>
        <p class="big-timer number" role="timer">
          {Math.max(1, useSecondsLeft(state.arrived + 1000 * left))}
        </p>
        <Reconnecting client={client} />
      </div>
    </Page>
  );
}
