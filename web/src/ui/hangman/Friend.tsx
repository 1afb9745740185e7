/** A live game for two. `#/hangman/friend/1/CODE` is the link that joins one. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type FriendRoom, isOver } from "../../engine/hangman/match";
import { secretOf } from "../../engine/hangman/pattern";
import { friendGame } from "../../engine/hangman/record";
import { ENGLISH, languageOf } from "../../engine/words/language";
import type { RoomClient, RoomState } from "../../network/room";
import { saveGame } from "../../storage/games";
import { chosenLexicon } from "../../storage/lexicons";
import { settings } from "../../storage/settings";
import { Button, IconButton } from "../kit/Button";
import { Empty, Loading } from "../kit/Empty";
import { toast } from "../kit/toast";
import { WordsIn } from "../kit/WordLink";
import { NoServer, Reconnecting, Replaced } from "../rooms/Interruptions";
import { Invitation } from "../rooms/Invitation";
import { codeIn, roomAddress, UNREADABLE_LINK, useRoom, WHY_CLOSED } from "../rooms/useRoom";
import { navigate } from "../shell/router";
import { ALONE } from "./Alone";
import { Board } from "./Board";
import { OptionFields } from "./OptionFields";
import { RoundEnding } from "./RoundEnding";
import { Scene } from "./Scene";

const FRIEND = "#/hangman/friend";

const SET_WORDS = "#/setwords/hangman";

const startAfresh = () => navigate(FRIEND, { replace: true });

/** `path` is the parts of the address after `FRIEND`. */
export function Friend({ path }: { path: string[] }) {
  const isInvited = path.length > 0;
  const linked = isInvited ? (codeIn(path) ?? "") : undefined;
  const { client, code = "", isServed, enter, rejoin } = useRoom<FriendRoom>("hangman", linked);
  const join = () => enter({ code });
  useLayoutEffect(() => void (linked && !client && join()), []);

  const [state, status] = [client?.state.value, client?.status.value];

  if (linked === "") return <Gone reason={UNREADABLE_LINK} />;
  if (status === "replaced") return <Replaced onRejoin={rejoin} onJoin={join} />;
  if (client && state && status !== "gone") return <Seated client={client} state={state} />;
  if (isServed === false && status !== "gone") {
    const setWords = (
      <Button kind="primary" href={SET_WORDS}>
        Set words
      </Button>
    );
    if (isInvited || client)
      return <NoServer actions={setWords}>You can still send words as a link.</NoServer>;
    return (
      <Empty icon="people" title="Set words for a friend" actions={setWords}>
        Send a word or a whole list as a link, with clues if you like. A live game for two needs the
        Anadrome server.
      </Empty>
    );
  }
  if (status === "connecting" || (isInvited && !client)) return <Loading />;
  // A seat that expired long ago needs no explanation.
  if (isInvited || state || status === "refused") return <Gone reason={client?.refusal.value} />;
  // An English game takes the server's own secrets.
  const { name, language = ENGLISH } = chosenLexicon.value ?? {};
  const options = { ...settings.value.hangman, ...(language !== ENGLISH && { lexicon: name }) };
  return <Setup onInvite={() => enter({ options })} />;
}

function Gone({ reason }: { reason?: string }) {
  return (
    <Empty
      icon="flag"
      title="That game is not open"
      actions={<Button onClick={startAfresh}>Start another</Button>}
    >
      <p role="alert">{reason ?? WHY_CLOSED}</p>
    </Empty>
  );
}

function Setup({ onInvite }: { onInvite: () => void }) {
  return (
    <Scene {...settings.value.hangman}>
      <div class="hang-panel stack">
        <h2>Two players, one word</h2>
        <p class="guess-status">You take turns, and share your lives.</p>
        <OptionFields />
        <div class="actions">
          <Button href={SET_WORDS}>Set words</Button>
          <Button kind="primary" onClick={onInvite}>
            Invite a friend
          </Button>
        </div>
      </div>
    </Scene>
  );
}

interface Seat {
  client: RoomClient<FriendRoom>;
  state: RoomState<FriendRoom>;
}

function Seated({ client, state }: Seat) {
  const options = settings.value.hangman;
  const { game, players, you, host, arrived } = state;
  const isConnected = client.status.value === "connected";
  const isBehind = game.options.lives !== options.lives || game.options.evil !== options.evil;
  useEffect(() => {
    if (you === host && isBehind) client.send({ action: "options", ...options });
  }, [state, options]);
  useRounds(state);
  function leave() {
    client.leave();
    startAfresh();
  }
  if (!game.round) return <Waiting client={client} state={state} onLeave={leave} />;

  const { round, seat } = game;
  const language = languageOf(game.language);
  const unlocks = round.locked && arrived + 1000 * round.locked;
  const rematch = { again: "Rematch", onAgain: () => client.send({ action: "rematch" }) };
  const leaveButton = (onClick: () => void) => (
    <IconButton icon="close" label="Leave the game" onClick={onClick} />
  );
  function news(): string | undefined {
    if (!isConnected) return "Reconnecting…";
    if (players.some(({ here }) => !here)) return "They are offline";
    if (!round.last || round.last.by === seat) return undefined;
    const { guess, right } = round.last;
    return `They ${guess.length > 1 ? "tried" : right ? "found" : "missed with"} ${guess}`;
  }
  return (
    <WordsIn.Provider value={language}>
      <Board
        key={round.start}
        round={round}
        friend={{ isMyTurn: isConnected && round.turn === seat, unlocks }}
        news={news()}
        onGuess={(guess) => client.send({ action: "guess", guess })}
        ending={
          <RoundEnding round={round} language={language} link={ALONE} {...rematch}>
            {leaveButton(leave)}
          </RoundEnding>
        }
      >
        {leaveButton(() => toast("Leave this game?", { label: "Leave", run: leave }))}
      </Board>
    </WordsIn.Provider>
  );
}

/** Records each round from its first guess. If one ends and is replaced, a toast gives its word. */
function useRounds({ game: { round, previous, seat, language } }: Seat["state"]): void {
  const shown = useRef(round?.start);
  useLayoutEffect(() => {
    // It may have ended while we were offline. If we never saw it, it was another player's.
    const last = previous?.start === shown.current ? previous : null;
    shown.current = round?.start;
    for (const each of [last, round])
      if (each?.last) saveGame(friendGame(each, seat, languageOf(language)));
    if (!last || !isOver(last)) return;
    toast(`${round ? "Rematch. " : ""}The last word was ${secretOf(last.pattern)}.`);
  }, [round, previous]);
}

function Waiting({ client, state: { code, game }, onLeave }: Seat & { onLeave: () => void }) {
  const { lives, evil } = game.options;
  return (
    <section class="stack hang-waiting centred">
      <div aria-live="polite">
        <h2 class="hang-turn mine">
          {game.previous ? "Your friend left" : "Waiting for your friend"}
        </h2>
        <p class="guess-status">
          Send this link. The game has {lives} lives{evil && ", and is evil"}.
        </p>
      </div>
      <Invitation address={roomAddress(FRIEND, code)} message="Play Hangman with me" />
      <Reconnecting client={client} />
      <Button kind="quiet" onClick={onLeave}>
        Cancel
      </Button>
    </section>
  );
}
