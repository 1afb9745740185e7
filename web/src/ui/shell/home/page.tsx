import { formatTimer } from "../../../engine/boggle/clock";
import { foundIn } from "../../../engine/boggle/game";
import type { Session } from "../../../state/session";
import { openRoomCode } from "../../../storage/seats";
import { settings } from "../../../storage/settings";
import { BoardView } from "../../boggle/BoardView";
import { current, NEW_GAME, RESUME, restore } from "../../boggle/current";
import { Button, IconButton } from "../../kit/Button";
import { Icon, type IconName } from "../../kit/Icon";
import { LinkRow } from "../../kit/LinkRow";
import { Page } from "../../kit/Page";
import { plural } from "../../kit/text";
import { useAsync } from "../../kit/useAsync";
import { defineHref } from "../../kit/WordLink";
import { LanguageButton } from "../data/LanguageButton";
import type { PageProps } from "../router";
import { Today } from "./Today";
import { DAILY_WORDLE } from "./tasks";
import "./home.css";

const NAME_IN_TILES = { tiles: "ANADEMOR", columns: 4 };
const NAME_PATH = [0, 1, 2, 3, 7, 6, 5, 4];

const TOOLS: [name: string, icon: IconName, href: string][] = [
  ["Train", "cards", "#/train"],
  ["Define", "book", defineHref("")],
  ["History", "list", "#/score"],
  ["Stats", "chart", "#/stats"],
];

const GAMES = [
  { name: "Wordle", emblem: "WORD", tones: ["right", "", "near", "right"], href: DAILY_WORDLE },
  { name: "Jotto", emblem: "JOT3", tones: ["", "", "", "right"], href: "#/jotto" },
  { name: "Hangman", emblem: "H_NG", tones: ["", "near"], href: "#/hangman" },
];

/** The rooms' code is loaded only for a player who has a seat. */
const loadRoom = async () =>
  openRoomCode("boggle") && (await import("../../boggle/together/addresses")).openRoom();

export default function Home({ route }: PageProps) {
  const { loading } = useAsync(restore, []);
  const { value: room } = useAsync(loadRoom, []);
  const hangman = openRoomCode("hangman");
  const isUnfinished = current.value && !current.value.timeUp.value;
  // In a room, the finished game is probably an earlier round, so do not offer to resume it.
  const session = room && !isUnfinished ? null : current.value;
  const header = (
    <header class="bar home-bar">
      <h1>Anadrome</h1>
      <div class="bar-actions">
        <LanguageButton kind="quiet" />
        <IconButton icon="help" label="Help" href="#/help" />
        <IconButton icon="settings" label="Settings" href="#/settings" />
      </div>
    </header>
  );
  return (
    <Page title="Anadrome" class="home" header={header}>
      <Today asked={route.query.get("day") ?? ""} isWaiting={loading} />
      <section class="hero card stack gap-2" aria-labelledby="boggle">
        <div class="spread">
          <div>
            <h2 id="boggle" class="title">
              Boggle
            </h2>
            <p class="muted small">
              {session ? progressOf(session) : "How many words can you see?"}
            </p>
          </div>
          <div class="hero-board" aria-hidden="true">
            <BoardView board={NAME_IN_TILES} path={NAME_PATH} />
          </div>
        </div>
        {room && (
          <Button kind="primary" icon="people" href={room.address}>
            Back to room {room.code}
          </Button>
        )}
        <div class="hero-buttons actions">
          {session && (
            <Button kind={isUnfinished && !room ? "primary" : undefined} icon="play" href={RESUME}>
              Resume
            </Button>
          )}
          {(current.value || !loading) && (
            <Button kind={isUnfinished || room ? undefined : "primary"} href={NEW_GAME}>
              New game
            </Button>
          )}
        </div>
        <nav class="tools line" aria-label="Boggle">
          {TOOLS.map(([name, icon, href]) => (
            <a key={name} class="stack gap-1 small strong" href={href}>
              <Icon name={icon} />
              {name}
            </a>
          ))}
        </nav>
      </section>
      <nav class="games line" aria-label="More games">
        {GAMES.map(({ name, emblem, tones, href }) => (
          <a key={name} class="card stack gap-2 small strong" href={href}>
            <span class="emblem" aria-hidden="true">
              {[...emblem].map((letter, at) => (
                <i key={letter} class="glyph" data-letter={letter} data-tone={tones[at]} />
              ))}
            </span>
            {name}
          </a>
        ))}
      </nav>
      <nav class="link-rows stack gap-2" aria-label="With friends">
        {hangman && (
          <LinkRow icon="play" href="#/hangman/friend" name="Back to your Hangman game">
            Your seat with a friend is kept
          </LinkRow>
        )}
        <LinkRow icon="people" href="#/together" name="Play together">
          Live, by link or round a table
        </LinkRow>
      </nav>
    </Page>
  );
}

function progressOf({ game: { value: game }, elapsed, timeUp }: Session): string {
  const clock = `${formatTimer(game.seconds, elapsed.value)} ${game.seconds ? "left" : "played"}`;
  const words = settings.value.display !== "hide" && plural(foundIn(game).size, "word");
  return [game.ended ? "Finished" : timeUp.value ? "Time’s up" : clock, words]
    .filter(Boolean)
    .join(" · ");
}
