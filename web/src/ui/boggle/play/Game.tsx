import { untracked, useSignalEffect } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { findPath } from "../../../engine/boggle/paths";
import { helpIn, idleTiles } from "../../../engine/boggle/puzzle";
import type { Session } from "../../../state/session";
import { settings } from "../../../storage/settings";
import { loadedApart } from "../../kit/apart";
import { Button, IconButton } from "../../kit/Button";
import { useLongPress } from "../../kit/press";
import { navigate, route } from "../../shell/router";
import { markIfAnswersRead } from "../answersRead";
import { type Controlled, commandsOf, useControls } from "./controls";
import { buzz } from "./draft";
import { Footer, TimeUp } from "./Footer";
import { FullMetrics, ScoreButton, Timer } from "./PlayBar";
import { PlayScreen } from "./PlayScreen";

const ShareButton = loadedApart(async () => (await import("../ShareButton")).ShareButton);

export function Game({ session }: { session: Session }) {
  const controls = useControls(session);
  useClock(session);
  useEffect(() => session.loadExtras(), []);
  useEffect(() => markIfAnswersRead(session), []);
  const home = useLongPress({ onClick: () => navigate("#/"), onHold: controls.newGame });
  const parts = { session, controls };
  return (
    <PlayScreen
      session={session}
      commands={commandsOf(controls)}
      back={<IconButton icon="back" label="Home. Hold for a new game" {...home} />}
      timer={<Timer {...parts} />}
      score={<ScoreButton {...parts} />}
      metrics={settings.value.display === "full" && <FullMetrics session={session} />}
      cover={session.covered.value && <PauseMenu {...parts} />}
      prompt={session.timeUp.value && <TimeUp {...parts} />}
      heat={controls.heat}
      {...usePuzzleMarks(session)}
    >
      <Footer session={session} />
    </PlayScreen>
  );
}

function PauseMenu({ session, controls }: Controlled) {
  return (
    <div class="card stack pause-menu centred">
      <h2 class="title">Paused</h2>
      <Button kind="primary" icon="play" onClick={controls.togglePause}>
        Resume
      </Button>
      <div>
        <Button kind="quiet" onClick={controls.newGame}>
          New game
        </Button>
        <ShareButton kind="quiet" game={session.game.value}>
          Share
        </ShareButton>
        {!session.timeUp.value && (
          <Button kind="quiet" onClick={controls.finish}>
            Finish
          </Button>
        )}
      </div>
    </div>
  );
}

/** The tiles that have faded, and the one that help points to from its second step on. */
function usePuzzleMarks({ game: { value: game }, left: { value: left }, board }: Session) {
  // Fading gives a verdict, which Hide mode must not.
  const fades = game.required && !game.ended && settings.value.display !== "hide";
  const faded = useMemo(() => (fades ? idleTiles(board, left) : []), [fades, board, left.length]);
  const { word, taken } = helpIn(game, left);
  return { faded, chosen: taken >= 2 && !game.ended ? findPath(board, word)?.[0] : undefined };
}

/** Runs the clock while the board is shown, and keeps it running if Score is opened. */
function useClock(session: Session): void {
  useLayoutEffect(() => {
    session.attended.value = true;
    return () => {
      session.attended.value = route.peek().page === "score";
    };
  }, []);
  const wasUp = useMemo(() => session.timeUp.peek(), []);
  useSignalEffect(() => {
    if (session.timeUp.value && !wasUp) untracked(() => buzz("time-up"));
  });
}
