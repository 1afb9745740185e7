/** What a player sees when they are cut off from a room. */

import type { ComponentChildren } from "preact";
import type { RoomClient } from "../../network/room";
import { Button } from "../kit/Button";
import { Empty } from "../kit/Empty";
import "./rooms.css";

/** `children` says what can be played with no server, and `actions` leads there. */
export function NoServer(props: { actions: ComponentChildren; children: string }) {
  return (
    <Empty icon="offline" title="Playing together needs a server" actions={props.actions}>
      {navigator.onLine ? "None answers here." : "You are offline."} To start one, run{" "}
      <code>anadrome</code> on a computer. {props.children}
    </Empty>
  );
}

export function Reconnecting({ client }: { client: RoomClient<unknown> }) {
  return (
    <p class="reconnecting centred small" role="status">
      {client.status.value === "connecting" && "Reconnecting…"}
    </p>
  );
}

/** Another tab took the seat. Someone trying a room out alone can be two players. */
export function Replaced({ onRejoin, onJoin }: { onRejoin: () => void; onJoin: () => void }) {
  const actions = (
    <>
      <Button kind="primary" onClick={onRejoin}>
        Play here
      </Button>
      <Button onClick={onJoin}>Join as another player</Button>
    </>
  );
  return <Empty icon="people" title="This room is open in another tab" actions={actions} />;
}
