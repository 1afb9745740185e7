import { untracked, useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { settings } from "../../storage/settings";
import type { Session } from "../boggle/session";
import { useKeys } from "../kit/keys";
import { Page } from "../kit/Page";
import { route } from "../shell/router";
import { obeyKey, useControls } from "./controls";
import { buzz, WordEntry } from "./entry";
import { Feedback } from "./Feedback";
import { Footer } from "./Footer";
import { FullMetrics, PlayBar } from "./PlayBar";
import { Stage } from "./Stage";

export function Game({ session }: { session: Session }) {
  const entry = useMemo(() => new WordEntry(session), []);
  const heat = useSignal<number[] | undefined>(undefined);
  const controls = useControls(session, entry, heat);
  const onKey = (event: KeyboardEvent) => obeyKey(event, session, entry, controls);
  useKeys(onKey);
  useAttendance(session);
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
