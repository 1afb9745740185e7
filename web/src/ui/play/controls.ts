/** What a player can do besides making a word, and the keys for it all. */

import type { Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { heatmap, missedIn } from "../../engine/boggle/analysis";
import { NEW_GAME } from "../boggle/current";
import type { Session } from "../boggle/session";
import { isOnControl } from "../kit/keys";
import { defineHref } from "../kit/WordLink";
import { navigate } from "../shell/router";
import type { WordEntry } from "./entry";

export type Controls = ReturnType<typeof useControls>;

export function useControls(
  session: Session,
  entry: WordEntry,
  heat: Signal<number[] | undefined>,
) {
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
    togglePause() {
      entry.clear();
      session.paused.value = !session.paused.value;
    },
    showHeat() {
      if (session.paused.value || heat.value) return;
      heat.value = heatmap(session.board, missedIn(session.game.value, session.solution));
      session.change({ assisted: true });
    },
    hideHeat,
    refresh: () => navigate(NEW_GAME, { replace: true }),
  };
}

/** Tells whether the key was used. Letters make words, so every command is another key. */
export function obeyKey(
  event: KeyboardEvent,
  session: Session,
  entry: WordEntry,
  controls: Controls,
): boolean {
  const text = entry.text.value;
  const submit = !text && isOnControl(event) ? undefined : () => entry.submit();
  const command = {
    Enter: submit,
    " ": submit,
    Escape: text ? () => entry.clear() : controls.togglePause,
    "*": controls.showHeat,
    "+": controls.refresh,
    "=": () => navigate("#/score"),
    "?": () => navigate(defineHref("")),
  }[event.key];
  if (!command) return edit(event, session, entry);
  if (!event.repeat) command();
  return true;
}

function edit({ key, target }: KeyboardEvent, session: Session, entry: WordEntry): boolean {
  const isLetter = /^\p{L}$/u.test(key);
  // The field does its own editing.
  if (target instanceof HTMLInputElement || !(isLetter || key === "Backspace")) return false;
  // Typing leaves a button that was clicked, so that Enter and Space do not press it.
  if (target instanceof HTMLElement) target.blur();
  const text = entry.text.value;
  if (!session.paused.value) entry.type(isLetter ? text + key : text.slice(0, -1));
  return true;
}
