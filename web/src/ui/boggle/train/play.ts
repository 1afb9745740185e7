/** What the player has done with the card on show, whether it is a jumble or a drill. */

import { computed, type Signal, signal } from "@preact/signals";
import type { Board } from "../../../engine/boggle/board";
import { findPath } from "../../../engine/boggle/paths";
import { type Attempt, markDrill } from "../../../engine/training/attempt";
import type { DealtDrill } from "../../../engine/training/syllabus";
import type { WordGraph } from "../../../engine/words/graph";
import type { Entered } from "../../../state/playing";

export interface Played extends Attempt {
  /** Whether its answers are on show. */
  isTurned: boolean;
}

export class Play {
  readonly played: Signal<Played>;
  readonly isHintShown = signal(false);
  /** When the card came up, as if the player had never left it. */
  readonly dealt: number;

  constructor(before: Played = { given: [], hinted: false, took: 0, isTurned: false }) {
    this.played = signal(before);
    this.dealt = performance.now() - before.took;
  }

  /** Nothing changes once the card is turned, so that also stops its clock. */
  change(changes: Partial<Played>): void {
    const before = this.played.peek();
    if (before.isTurned) return;
    this.played.value = { ...before, ...changes, took: performance.now() - this.dealt };
  }

  hint(isShown: boolean): void {
    this.isHintShown.value = isShown;
    this.change({ hinted: true });
  }

  turnOver(): void {
    this.change({ isTurned: true });
  }
}

/** The rules of a drill: which entries are answers, and the rating that they earn. */
export class DrillPlay extends Play {
  readonly board: Board;
  readonly found = computed(() => this.played.value.given);
  readonly sought = computed(() => this.words.find((word) => !this.found.value.includes(word)));
  /** The word whose meaning is on show. Its path is shown too once the drill is over. */
  readonly chosen = signal<string | undefined>(undefined);
  /** Why the last entry was not an answer. */
  readonly refusal = signal("");
  /** How it was marked, once it is over. */
  readonly outcome = computed(() => {
    const played = this.played.value;
    return played.isTurned ? markDrill(this.words, played) : undefined;
  });

  constructor(
    readonly drill: DealtDrill,
    readonly words: string[],
    private readonly graph: WordGraph,
    before?: Played,
  ) {
    super(before);
    this.board = drill.board;
    if (this.outcome.peek()) this.turnOver();
  }

  enter(word: string): Entered | undefined {
    const { given, isTurned, nonWords = 0 } = this.played.peek();
    if (word.length < 2 || isTurned) return undefined;
    if (given.includes(word)) return this.refuse(word, "repeat", "is already found");
    if (!findPath(this.board, word)) return this.refuse(word, "off-board", "is not on this board");
    if (!this.graph.has(word)) {
      this.change({ nonWords: nonWords + 1 });
      return this.refuse(word, "not-a-word", "is not a word");
    }
    if (!this.words.includes(word))
      return this.refuse(word, "repeat", "is a word, but not one of these");
    this.change({ given: [...given, word] });
    this.isHintShown.value = false;
    this.choose(word);
    if (!this.sought.value) this.turnOver();
    return { word, verdict: "valid" };
  }

  choose(word: string | undefined): void {
    this.chosen.value = word;
    this.refusal.value = "";
  }

  override hint(): void {
    super.hint(true);
    this.choose(undefined);
  }

  override turnOver(): void {
    super.turnOver();
    this.choose(this.sought.value ?? this.chosen.value);
  }

  private refuse(word: string, verdict: Entered["verdict"], reason: string): Entered {
    this.refusal.value = `${word} ${reason}`;
    return { word, verdict };
  }
}
