/** What the player has done with the card on show, whether it is a jumble or a drill. */

import { type Signal, signal } from "@preact/signals";
import type { Attempt } from "../../../engine/training/attempt";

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
