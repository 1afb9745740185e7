/** The word being made, by pointer or by keys, and what came of the last one. */

import { computed, signal } from "@preact/signals";
import type { Verdict } from "../../engine/boggle/game";
import { findPath, type Path, spell } from "../../engine/boggle/paths";
import { LONGEST_WORD } from "../../engine/boggle/record";
import { settings } from "../../storage/settings";
import type { Outcome, Session } from "../boggle/session";

const REFUSAL_MS = 1500;

/** Each verdict feels different: on, off, on, in ms. */
const BUZZES: Record<Verdict | "hidden" | "time-up", number[]> = {
  valid: [15],
  hidden: [15],
  repeat: [10, 60, 10],
  short: [10, 40, 10, 40, 10],
  "not-a-word": [90],
  "off-board": [60, 50, 60],
  "time-up": [200, 100, 200],
};

export function buzz(kind: keyof typeof BUZZES): void {
  const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
  if (settings.value.vibrate && isAllowed) navigator.vibrate?.(BUZZES[kind]);
}

export class WordEntry {
  private readonly draft = signal<{ text: string; traced: Path }>({ text: "", traced: [] });
  readonly text = computed(() => this.draft.value.text);
  /** The tiles that were dragged over or tapped. Typing replaces them. */
  readonly traced = computed(() => this.draft.value.traced);
  /** The path to draw. A Q that was just typed already lights its Qu tile. */
  readonly path = computed<Path>(() => {
    const { text, traced } = this.draft.value;
    if (traced.length || !text) return traced;
    return findPath(this.session.board, text.replace(/Q$/, "QU")) ?? [];
  });
  /** The last word's fate: it stays if the word was valid, and is never known in Hide mode. */
  readonly outcome = signal<(Outcome & { serial: number }) | null>(null);
  private serial = 0;

  constructor(private readonly session: Session) {}

  type(text: string): void {
    const letters = text
      .normalize("NFD")
      .toUpperCase()
      .replace(/[^A-Z]/g, "");
    this.draft.value = { text: letters.slice(0, LONGEST_WORD), traced: [] };
  }

  trace(traced: Path): void {
    if (traced === this.traced.value) return;
    this.draft.value = { text: spell(this.session.board, traced), traced };
  }

  clear(): void {
    this.type("");
  }

  submit(): void {
    const outcome = this.session.enter(this.text.value);
    this.clear();
    if (!outcome) return;
    const isHidden = settings.value.display === "hide";
    const serial = ++this.serial;
    buzz(isHidden ? "hidden" : outcome.verdict);
    this.outcome.value = isHidden ? null : { ...outcome, serial };
    if (outcome.verdict !== "valid") setTimeout(() => this.forget(serial), REFUSAL_MS);
  }

  private forget(serial: number): void {
    if (serial === this.serial) this.outcome.value = null;
  }
}
