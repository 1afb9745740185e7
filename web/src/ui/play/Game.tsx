import { untracked, useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { heatmap, missedIn } from "../../engine/boggle/analysis";
import { rowCount, seededRandom } from "../../engine/boggle/board";
import { rulesOf } from "../../engine/boggle/game";
import { allTiles } from "../../engine/boggle/paths";
import { settings } from "../../storage/settings";
import { BoardView } from "../boggle/BoardView";
import { shareGame } from "../boggle/captions";
import { NEW_GAME } from "../boggle/current";
import type { Session } from "../boggle/session";
import { Button } from "../kit/Button";
import { isOnControl, useKeys } from "../kit/keys";
import { Page } from "../kit/Page";
import { defineHref } from "../kit/WordLink";
import { navigate, route } from "../shell/router";
import { buzz, WordEntry } from "./entry";
import { Feedback } from "./Feedback";
import { Footer } from "./Footer";
import { FullMetrics, PlayBar } from "./PlayBar";
import { useTracing } from "./useTracing";

export interface Controls {
  togglePause: () => void;
  showHeat: () => void;
  hideHeat: () => void;
  refresh: () => void;
}

export function Game({ session }: { session: Session }) {
  const entry = useMemo(() => new WordEntry(session), []);
  const heat = useSignal<number[] | undefined>(undefined);
  const controls: Controls = {
    togglePause() {
      entry.clear();
      session.paused.value = !session.paused.value;
    },
    showHeat() {
      if (session.paused.value || heat.value) return;
      heat.value = heatmap(session.board, missedIn(session.game.value, session.solution));
      session.change({ assisted: true });
    },
    hideHeat() {
      heat.value = undefined;
    },
    refresh: () => navigate(NEW_GAME, { replace: true }),
  };
  const onKey = (event: KeyboardEvent) => obeyKey(event, session, entry, controls);
  useKeys(onKey);
  useAttendance(session);
  useEffect(() => {
    const control = new AbortController();
    for (const release of ["keyup", "blur"]) {
      window.addEventListener(release, controls.hideHeat, { signal: control.signal });
    }
    return () => control.abort();
  }, []);
  return (
    <Page title="Boggle" class="play" header={<PlayBar session={session} controls={controls} />}>
      {settings.value.display === "full" && <FullMetrics session={session} />}
      <Feedback session={session} entry={entry} onKey={onKey} />
      <Stage session={session} entry={entry} heat={heat.value} controls={controls} />
      <Footer session={session} entry={entry} controls={controls} />
    </Page>
  );
}

/** The clock runs from the moment that the board is shown, and on into Score. */
function useAttendance(session: Session): void {
  useLayoutEffect(() => {
    session.attended.value = true;
    return () => {
      session.attended.value = route.peek().page === "score";
    };
  }, []);
  // Without them the game goes on: the shell reports missing data, and the next visit tries again.
  useEffect(() => void session.loadExtras().catch(() => undefined), []);
  const wasUp = useMemo(() => session.timeUp.peek(), []);
  useSignalEffect(() => {
    if (session.timeUp.value && !wasUp) untracked(() => buzz("time-up"));
  });
}

function obeyKey(event: KeyboardEvent, session: Session, entry: WordEntry, controls: Controls) {
  const text = entry.text.value;
  const isPaused = session.paused.value;
  const finish = isPaused ? controls.togglePause : () => entry.submit();
  const isPress = !text && isOnControl(event);
  const action = {
    Enter: isPress ? undefined : finish,
    " ": isPress ? undefined : finish,
    Escape: text ? () => entry.clear() : controls.togglePause,
    "*": controls.showHeat,
    "+": controls.refresh,
    "=": () => navigate("#/score"),
    "?": () => navigate(defineHref("")),
  }[event.key];
  if (action && !event.repeat) action();
  if (action) return true;

  // The field does its own editing.
  if (isPaused || event.target instanceof HTMLInputElement) return false;
  const isLetter = /^\p{L}$/u.test(event.key);
  if (isLetter) entry.type(text + event.key);
  if (event.key === "Backspace") entry.type(text.slice(0, -1));
  // Typing leaves a button that was clicked, so that Enter and Space are the board's again.
  if (isLetter && isOnControl(event)) (event.target as HTMLElement).blur();
  return isLetter || event.key === "Backspace";
}

interface StageProps {
  session: Session;
  entry: WordEntry;
  heat?: number[];
  controls: Controls;
}

function Stage({ session, entry, heat, controls }: StageProps) {
  const { board } = session;
  const tracing = useTracing(board, entry);
  const turns = useMemo(() => {
    const random = seededRandom(rulesOf(session.game.peek()).seed + 1);
    return allTiles(board).map(() => Math.floor(4 * random()));
  }, []);
  return (
    <div class="stage" style={{ "--shape": board.columns / rowCount(board) }}>
      <div class="tray">
        {session.paused.value ? (
          <BoardView board={board} cover={<PauseMenu session={session} controls={controls} />} />
        ) : (
          <BoardView
            board={board}
            path={entry.path.value}
            heat={heat}
            turns={settings.value.rotateLetters ? turns : undefined}
            skipTab
            {...tracing}
          />
        )}
      </div>
    </div>
  );
}

function PauseMenu({ session, controls }: { session: Session; controls: Controls }) {
  return (
    <div class="card stack pause-menu">
      <h2>Paused</h2>
      <Button kind="primary" icon="play" onClick={controls.togglePause}>
        Resume
      </Button>
      <div>
        <Button kind="quiet" onClick={controls.refresh}>
          New game
        </Button>
        <Button kind="quiet" onClick={() => shareGame(session.game.value)}>
          Share
        </Button>
      </div>
    </div>
  );
}
