import { useLayoutEffect } from "preact/hooks";
import { isOver, type Match, type Options } from "../../engine/hangman/match";
import { hasServer } from "../../network/api";
import { Button, IconButton } from "../kit/Button";
import { Empty, Loading } from "../kit/Empty";
import { Ending } from "../kit/Ending";
import { copy, linkTo, share } from "../kit/share";
import { useAsync } from "../kit/useAsync";
import { navigate } from "../shell/router";
import { ALONE } from "./Alone";
import { Board } from "./Board";
import { OptionFields } from "./OptionFields";
import { RoundEnding } from "./RoundEnding";
import { Scene } from "./Scene";
import { SetWord } from "./SetWord";
import type { Table } from "./table";

export const FRIEND = "#/hangman/friend";

interface Props {
  table: Table;
  /** The game that the address asks to join. */
  invitation?: string;
  options: Options;
  onOptions: (options: Options) => void;
}

export function Friend({ table, invitation, options, onOptions }: Props) {
  const match = table.match.value;
  useLayoutEffect(() => {
    if (!invitation) return;
    if (invitation !== match?.invitation) table.join(invitation);
    navigate(FRIEND, { replace: true }); // a link works once, so a reload must not try it again
  }, [invitation]);
  const invite = () => table.invite(options);
  // It is asked again after a connection drops, to tell a lost game from a missing server.
  const { value: isServed } = useAsync(hasServer, [match?.state === "disconnected"]);
  if (isServed === false && !match?.round && match?.state !== "inviting") return <NoServer />;
  if (!match) return <Setup options={options} onOptions={onOptions} onInvite={invite} />;
  const { state, round } = match;
  if (state === "connecting") return <Loading />;
  if (state === "inviting")
    return (
      <Invitation
        link={linkTo(`${FRIEND}/${match.invitation}`)}
        options={options}
        onCancel={() => table.leave()}
      />
    );
  if (round && (state === "playing" || isOver(round))) {
    const ending =
      state === "playing" ? (
        <RoundEnding round={round} link={ALONE} again="Rematch" onAgain={() => table.rematch()} />
      ) : (
        <Ending
          title={endOf(match)[0]}
          secret={round.pattern}
          again="Invite a friend"
          onAgain={invite}
        />
      );
    return (
      <Board
        key={round.start}
        match={match}
        round={round}
        onGuess={(guess) => table.guess(guess)}
        ending={ending}
      />
    );
  }
  const [title, text] = endOf(match);
  const actions = (
    <>
      <Button kind="primary" onClick={invite}>
        Invite a friend
      </Button>
      <Button href={ALONE}>Play alone</Button>
    </>
  );
  return (
    <Empty icon={state === "disconnected" ? "offline" : "flag"} title={title} actions={actions}>
      <p role="alert">{text}</p>
    </Empty>
  );
}

function endOf({ state, reason }: Match): [title: string, text: string] {
  if (state === "abandoned") return ["Your friend left", "This game does not count."];
  if (state === "disconnected")
    return ["The connection was lost", "The game and its link went with it, so it does not count."];
  if (reason) return ["No game to be had", reason];
  return [
    "That game is gone",
    "Someone else has joined it, or its host has left. Ask for a new link.",
  ];
}

function NoServer() {
  return (
    <Empty icon="offline" title="Playing together needs a server" actions={<SetWord />}>
      None answers here. To start one, run <code>anadrome</code> on a computer. You can still set a
      word for a friend, and send it as a link.
    </Empty>
  );
}

function Setup(props: Pick<Props, "options" | "onOptions"> & { onInvite: () => void }) {
  return (
    <>
      <Scene {...props.options} missed="" />
      <section class="guess-dock hang-dock hang-panel">
        <h2>Two players, one word</h2>
        <p class="guess-status">You take turns, and share your lives.</p>
        <OptionFields value={props.options} onChange={props.onOptions} />
        <div class="guess-actions">
          <SetWord />
          <Button kind="primary" onClick={props.onInvite}>
            Invite a friend
          </Button>
        </div>
      </section>
    </>
  );
}

function Invitation(props: { link: string; options: Options; onCancel: () => void }) {
  const { link, options, onCancel } = props;
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return (
    <>
      <Scene {...options} missed="" />
      <section class="guess-dock hang-dock hang-panel">
        <h2 class="hang-turn mine" aria-live="polite">
          Waiting for your friend
        </h2>
        <p class="guess-status">Send this link, and keep this page open.</p>
        <div class="hang-link">
          <input
            class="input small"
            aria-label="Invitation link"
            readOnly
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
          <IconButton icon="copy" label="Copy the link" onClick={() => copy(link)} />
        </div>
        {isLocal && (
          <p class="guess-status hang-aside">
            It opens only on this computer. For other devices, serve with{" "}
            <code>--host 0.0.0.0</code> and open this page by its network address.
          </p>
        )}
        <div class="guess-actions">
          <Button onClick={onCancel}>Cancel</Button>
          <Button kind="primary" icon="share" onClick={() => share("Play Hangman with me", link)}>
            Share
          </Button>
        </div>
      </section>
    </>
  );
}
