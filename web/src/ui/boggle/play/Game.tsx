import { untracked, useSignalEffect } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { findPath } from "../../../engine/boggle/paths";
import { helpIn, idleTiles } from "../../../engine/boggle/puzzle";
import type { Session } from "../../../state/session";
import { settings } from "../../../storage/settings";
import { useKeys } from "../../kit/keys";
import { Page } from "../../kit/Page";
import { route } from "../../shell/router";
import { markIfAnswersRead } from "../answersRead";
import { commandsOf, handleKey, useControls } from "./controls";
import { buzz, WordDraft } from "./draft";
import { Feedback } from "./Feedback";
import { Footer } from "./Footer";
import { FullMetrics, PlayBar } from "./PlayBar";
import { PauseMenu, Stage } from "./Stage";

export function Game({ session }: { session: Session }) {
  const draft = useMemo(() => new WordDraft(session), []);
  const controls = useControls(session, draft);
  const onKey = (event: KeyboardEvent) =>
    handleKey(event, draft, commandsOf(controls), session.paused.value);
  useKeys(onKey);
  useClock(session);
  useEffect(() => session.loadExtras(), []);
  useEffect(() => markIfAnswersRead(session), []);
  const marks = { ...usePuzzleMarks(session), heat: controls.heat };
  const cover = session.covered.value && <PauseMenu session={session} controls={controls} />;
  return (
    <Page title="Boggle" class="play" header={<PlayBar session={session} controls={controls} />}>
      {settings.value.display === "full" && <FullMetrics session={session} />}
      <Feedback session={session} draft={draft} onKey={onKey} />
      <Stage session={session} draft={draft} marks={marks} cover={cover} />
      <Footer session={session} draft={draft} controls={controls} />
    </Page>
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
