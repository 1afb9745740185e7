/** One drill being played: the words found so far, the hint, and the rating that they earn. */

import { computed, signal } from "@preact/signals";
import type { Board } from "../../../engine/boggle/board";
import { findPath } from "../../../engine/boggle/paths";
import { markDrill } from "../../../engine/training/attempt";
import type { Outcome } from "../../../engine/training/sitting";
import type { WordGraph } from "../../../engine/words/graph";
import type { Entered } from "../../../state/playing";
import type { Played } from "./reload";

export class DrillState {
  readonly found = signal<string[]>([]);
  /** The word whose meaning is on show. Its path is shown too once the drill is over. */
  readonly chosen = signal<string | undefined>(undefined);
  /** Why the last entry was not an answer. */
  readonly refusal = signal("");
  readonly isHinted = signal(false);
  /** How it was marked, once it is over. */
  readonly outcome = signal<Outcome | undefined>(undefined);
  readonly sought = computed(() => this.words.find((word) => !this.found.value.includes(word)));
  private dealt = performance.now();
  private nonWords = 0;
  private wasHinted = false;

  constructor(
    readonly board: Board,
    readonly words: string[],
    private readonly graph: WordGraph,
    beforeReload?: Played,
  ) {
    if (!beforeReload) return;
    this.found.value = beforeReload.given;
    this.dealt -= beforeReload.took;
    this.nonWords = beforeReload.nonWords ?? 0;
    this.wasHinted = beforeReload.hinted;
    if (beforeReload.isTurned) this.finish();
  }

  get played(): Played {
    return {
      given: this.found.value,
      hinted: this.wasHinted,
      took: performance.now() - this.dealt,
      isTurned: !!this.outcome.value,
      nonWords: this.nonWords,
    };
  }

  enter(word: string): Entered | undefined {
    if (word.length < 2 || this.outcome.value) return undefined;
    if (this.found.value.includes(word)) return this.refuse(word, "repeat", "is already found");
    if (!findPath(this.board, word)) return this.refuse(word, "off-board", "is not on this board");
    if (!this.graph.has(word)) {
      this.nonWords++;
      return this.refuse(word, "not-a-word", "is not a word");
    }
    if (!this.words.includes(word))
      return this.refuse(word, "repeat", "is a word, but not one of these");
    this.found.value = [...this.found.value, word];
    this.isHinted.value = false;
    this.choose(word);
    if (!this.sought.value) this.finish();
    return { word, verdict: "valid" };
  }

  choose(word: string | undefined): void {
    this.chosen.value = word;
    this.refusal.value = "";
  }

  hint(): void {
    this.wasHinted = true;
    this.isHinted.value = true;
    this.choose(undefined);
  }

  finish(): void {
    this.outcome.value = markDrill(this.words, this.played, this.nonWords);
    this.choose(this.sought.value ?? this.chosen.value);
  }

  private refuse(word: string, verdict: Entered["verdict"], reason: string): Entered {
    this.refusal.value = `${word} ${reason}`;
    return { word, verdict };
  }
}
