/** The word being traced or typed, and the verdict on the last one. */

import { computed, signal } from "@preact/signals";
import type { Verdict } from "../../../engine/boggle/game";
import { findPath, type Path, spell } from "../../../engine/boggle/paths";
import { LONGEST_WORD } from "../../../engine/fields";
import { type Language, languageOf } from "../../../engine/words/language";
import type { Entered } from "../../../state/playing";
import type { Session } from "../../../state/session";
import { settings } from "../../../storage/settings";
import { chime } from "../sound";

const REFUSAL_MS = 1500;

/** The vibration for each verdict, as times in ms: on, off, on and so on. */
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

export class WordDraft {
  readonly text = signal("");
  /** The tiles that were dragged over or tapped. Typing replaces them. */
  readonly traced = signal<Path>([]);
  /** The path to draw. A Q that was just typed already lights its Qu tile. */
  readonly path = computed<Path>(() => {
    const [text, traced] = [this.text.value, this.traced.value];
    if (traced.length || !text) return traced;
    const lit = this.language.hasQu ? text.replace(/Q$/, "QU") : text;
    return findPath(this.session.board, lit) ?? [];
  });
  /** The verdict on the last word. A refusal clears itself, and Hide mode shows none. */
  readonly outcome = signal<Entered | null>(null);
  /** The path of the last word, from when it scores until the next is begun. */
  readonly cheer = signal<Path | undefined>(undefined);

  constructor(private readonly session: Pick<Session, "board" | "enter">) {}

  get language(): Language {
    return languageOf(this.session.board.language);
  }

  type(letters: string): void {
    this.edit(letters.slice(0, LONGEST_WORD), []);
  }

  trace(traced: Path): void {
    if (traced !== this.traced.value) this.edit(spell(this.session.board, traced), traced);
  }

  clear(): void {
    this.type("");
  }

  submit(): void {
    const path = this.path.value;
    const outcome = this.session.enter(this.text.value, this.traced.value.length > 0);
    this.clear();
    if (!outcome) return;
    const isHidden = settings.value.display === "hide";
    buzz(isHidden ? "hidden" : outcome.verdict);
    this.outcome.value = isHidden ? null : outcome;
    if (outcome.verdict !== "valid") setTimeout(() => this.forget(outcome), REFUSAL_MS);
    else if (!isHidden) this.celebrate(outcome.word, path);
  }

  private edit(text: string, traced: Path): void {
    this.text.value = text;
    this.traced.value = traced;
    this.cheer.value = undefined;
    // Under a new word, a refusal would read as the verdict on it. A meaning names its own word.
    if (text && this.outcome.value?.verdict !== "valid") this.outcome.value = null;
  }

  private celebrate(word: string, path: Path): void {
    const { board } = this.session;
    // After the suffix shortcut, the path on show was only the ending's.
    this.cheer.value = spell(board, path) === word ? path : findPath(board, word);
    if (settings.value.sound) chime(word);
  }

  private forget(outcome: Entered): void {
    if (outcome === this.outcome.value) this.outcome.value = null;
  }
}
