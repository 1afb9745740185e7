/** The rules of a drill: which entries are answers, and the rating that they earn. */

import { computed, signal } from "@preact/signals";
import type { Board } from "../../../engine/boggle/board";
import { findPath } from "../../../engine/boggle/paths";
import { markDrill } from "../../../engine/training/attempt";
import type { WordGraph } from "../../../engine/words/graph";
import type { Entered } from "../../../state/playing";
import type { Play } from "./play";

export class DrillState {
  readonly found = computed(() => this.play.played.value.given);
  readonly sought = computed(() => this.words.find((word) => !this.found.value.includes(word)));
  /** The word whose meaning is on show. Its path is shown too once the drill is over. */
  readonly chosen = signal<string | undefined>(undefined);
  /** Why the last entry was not an answer. */
  readonly refusal = signal("");
  /** How it was marked, once it is over. */
  readonly outcome = computed(() => {
    const played = this.play.played.value;
    return played.isTurned ? markDrill(this.words, played) : undefined;
  });

  constructor(
    readonly board: Board,
    readonly words: string[],
    private readonly graph: WordGraph,
    readonly play: Play,
  ) {
    if (this.outcome.peek()) this.finish();
  }

  enter(word: string): Entered | undefined {
    const { given, isTurned, nonWords = 0 } = this.play.played.peek();
    if (word.length < 2 || isTurned) return undefined;
    if (given.includes(word)) return this.refuse(word, "repeat", "is already found");
    if (!findPath(this.board, word)) return this.refuse(word, "off-board", "is not on this board");
    if (!this.graph.has(word)) {
      this.play.change({ nonWords: nonWords + 1 });
      return this.refuse(word, "not-a-word", "is not a word");
    }
    if (!this.words.includes(word))
      return this.refuse(word, "repeat", "is a word, but not one of these");
    this.play.change({ given: [...given, word] });
    this.play.isHintShown.value = false;
    this.choose(word);
    if (!this.sought.value) this.finish();
    return { word, verdict: "valid" };
  }

  choose(word: string | undefined): void {
    this.chosen.value = word;
    this.refusal.value = "";
  }

  hint(): void {
    this.play.hint(true);
    this.choose(undefined);
  }

  finish(): void {
    this.play.turnOver();
    this.choose(this.sought.value ?? this.chosen.value);
  }

  private refuse(word: string, verdict: Entered["verdict"], reason: string): Entered {
    this.refusal.value = `${word} ${reason}`;
    return { word, verdict };
  }
}
