/** The actions other than making a word, and the keys for them. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { heatmap, missedIn } from "../../../engine/boggle/analysis";
import type { Session } from "../../../state/session";
import { type Commands, isOnControl, lettersOf, runCommand } from "../../kit/keys";
import { defineHref } from "../../kit/WordLink";
import { navigate } from "../../shell/router";
import { markIfAnswersRead, mayBePlayedLater, noteAnswersRead } from "../answersRead";
import { NEW_GAME } from "../current";
import type { WordDraft } from "./draft";

type Controls = ReturnType<typeof useControls>;

export type Controlled = { session: Session; controls: Controls };

export function useControls(session: Session) {
  /** When Finish was tapped. A timed game can be taken up again only from here, its answers unseen. */
  const finishedAt = useSignal<number | undefined>(undefined);
  const heat = useSignal<number[] | undefined>(undefined);
  function hideHeat() {
    heat.value = undefined;
  }
  useEffect(() => {
    const control = new AbortController();
    window.addEventListener("keyup", hideHeat, { signal: control.signal });
    window.addEventListener("blur", hideHeat, { signal: control.signal });
    return () => control.abort();
  }, []);
  return {
    heat: heat.value,
    togglePause() {
      session.paused.value = !session.paused.value;
    },
    showHeat() {
      if (session.paused.value || heat.value) return;
      const game = session.game.value;
      heat.value = heatmap(session.board, missedIn(game, session.shown.value));
      finishedAt.value = undefined;
      if (mayBePlayedLater(game)) noteAnswersRead(game.board);
      if (!session.timeUp.value) session.change({ assisted: true });
    },
    hideHeat,
    finish() {
      session.paused.value = false; // first, so that the finished game is not stored as paused
      session.change({ ended: true });
      finishedAt.value = Date.now();
    },
    canUndoFinish: !session.game.value.seconds || finishedAt.value !== undefined,
    undoFinish() {
      const game = session.game.value;
      // The board has been on show since Finish, so a timer counts that time too.
      const since = game.seconds ? Date.now() - (finishedAt.value ?? Date.now()) : 0;
      session.catchUp({ ...game, elapsed: game.elapsed + since });
      finishedAt.value = undefined;
      session.change({ ended: false, reopened: (game.reopened ?? 0) + 1 });
      markIfAnswersRead(session);
    },
    newGame: () => navigate(NEW_GAME, { replace: true }),
  };
}

/** What each key does. Letters spell words, so no command is a letter. */
export const commandsOf = (controls: Controls): Commands => ({
  Escape: controls.togglePause,
  "*": controls.showHeat,
  "+": controls.newGame,
  "=": () => navigate("#/score"),
  "?": () => navigate(defineHref("")),
});

/** Edits the word or runs a command. Returns whether the key was used. */
export function handleKey(
  event: KeyboardEvent,
  draft: WordDraft,
  commands: Commands,
  isPaused = false,
): boolean {
  const text = draft.text.value;
  const submit = !text && isOnControl(event) ? undefined : () => draft.submit();
  const clear = text ? () => draft.clear() : commands.Escape;
  const all = { ...commands, Enter: submit, " ": submit, Escape: clear };
  return runCommand(event, all) || edit(event, draft, isPaused);
}

function edit(event: KeyboardEvent, draft: WordDraft, isPaused: boolean): boolean {
  const { key, target } = event;
  if (target instanceof HTMLInputElement) return false; // the field does its own editing
  const letters = lettersOf(event, draft.language);
  if (!letters && key !== "Backspace") return false;
  // Take the focus off a clicked button, so that Enter and Space do not press it.
  if (target instanceof HTMLElement) target.blur();
  const text = draft.text.value;
  if (!isPaused) draft.type(letters ? text + letters : text.slice(0, -1));
  return true;
}
