/** A room while no round is being played: who is here, and the last round's results. */

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { formatSeconds } from "../../../../engine/boggle/clock";
import { type FinishedRound, gameOf, totalsAfter } from "../../../../engine/boggle/room";
import { lexiconTitle } from "../../../../engine/words/language";
import type { InRoom } from "../../../../state/liveRound";
import { Button, IconButton } from "../../../kit/Button";
import { Page } from "../../../kit/Page";
import { Sheet } from "../../../kit/Sheet";
import { Fault } from "../../../kit/Trouble";
import { plural } from "../../../kit/text";
import { Reconnecting } from "../../../rooms/Interruptions";
import { Invitation } from "../../../rooms/Invitation";
import { roomAddress } from "../../../rooms/useRoom";
import { navigate } from "../../../shell/router";
import { ROOM, TOGETHER } from "../addresses";
import { Results } from "../Results";
import { Totals } from "../Scores";

export function Lobby(room: InRoom) {
  const { dice, seconds, rounds, lexicon } = room.state.game;
  return (
    <Page title="Live room" back={TOGETHER}>
      <People {...room}>
        <p class="field-hint">
          {plural(rounds, "round")} of {formatSeconds(seconds)}, with {dice} dice and the{" "}
          {lexiconTitle(lexicon)} word list.
        </p>
        <Start {...room} label="Start" />
      </People>
    </Page>
  );
}

export function AfterRound({ round, ...room }: InRoom & { round: FinishedRound }) {
  const { state, lexicon } = room;
  const [isInviting, setInviting] = useState(false);
  const game = useMemo(() => gameOf(state, round, lexicon), []);
  const { rounds } = state.game;
  const isLast = round.number === rounds;
  const invite = <IconButton icon="people" label="Players" onClick={() => setInviting(true)} />;
  const title = rounds > 1 ? `Round ${round.number} of ${rounds}` : "Results";
  return (
    <Page title={title} class="wide" back={TOGETHER} actions={invite}>
      <Results
        game={game}
        players={round.players}
        isRound={rounds > 1}
        ownWords={round.players.find(({ id }) => id === state.you)?.words ?? []}
      >
        {round.number > 1 && <Totals totals={totalsAfter(state.game, round)} isFinal={isLast} />}
        <Start {...room} label={isLast ? "Play again" : "Next round"} />
      </Results>
      {isInviting && (
        <Sheet title="Players" onClose={() => setInviting(false)}>
          <People {...room} />
        </Sheet>
      )}
    </Page>
  );
}

function People({ client, state, children }: InRoom & { children?: ComponentChildren }) {
  function leave() {
    client.leave();
    navigate(TOGETHER, { replace: true });
  }
  const { code, players, you, host } = state;
  return (
    <>
      <div class="card">
        <Invitation address={roomAddress(ROOM, code)} code={code} message="Play Boggle with me." />
      </div>
      <ul class="row" aria-label="Players">
        {players.map(({ id, name, here }) => (
          <li key={id} class="chip">
            <b>{name}</b>{" "}
            <span class="small muted">
              {[id === you && "you", id === host && "host", !here && "away"]
                .filter(Boolean)
                .join(", ")}
            </span>
          </li>
        ))}
      </ul>
      {children}
      <Button kind="quiet" onClick={leave}>
        Leave the room
      </Button>
    </>
  );
}

/** The host's button, or a line that says whom the others are waiting for. */
function Start({ client, state, label }: InRoom & { label: string }) {
  const host = state.players.find(({ id }) => id === state.host);
  const isOffline = client.status.value !== "connected";
  return (
    <>
      {state.you === state.host ? (
        <Button
          kind="primary"
          disabled={isOffline}
          onClick={() => client.send({ action: "start" })}
        >
          {label}
        </Button>
      ) : (
        <p class="muted centred">
          {host?.here
            ? `Waiting for ${host.name} to press ${label}.`
            : `${host?.name} is away. After two minutes, the next player can start.`}
        </p>
      )}
      <Fault>{client.refusal.value}</Fault>
      <Reconnecting client={client} />
    </>
  );
}
