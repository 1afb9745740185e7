/** A sitting joined to its stored deck: what the trainer's views show, and all that they can do. */

import { signal } from "@preact/signals";
import type { Rules } from "../engine/boggle/id";
import type { Rating } from "../engine/training/card";
import { Sitting, type Turn } from "../engine/training/sitting";
import { loadDeck, saveRating } from "./decks";
import { type Lexicon, loadLexicon } from "./lexicons";

export class Trainer {
  /** The card on show, or undefined if there is none left. */
  readonly turn = signal<Turn | undefined>(undefined);
  readonly progress = signal({ overdue: 0, total: 0 });
  private readonly takeBacks: (() => Promise<void>)[] = [];

  constructor(
    readonly lexicon: Lexicon,
    readonly sitting: Sitting,
  ) {}

  get canUndo(): boolean {
    return this.takeBacks.length > 0;
  }

  rate(turn: Turn, rating: Rating): void {
    if (turn !== this.turn.peek()) return; // a second press, before the next card was drawn
    const logged = this.sitting.rate(turn, rating, Date.now());
    this.takeBacks.push(saveRating(this.lexicon.name, logged));
    this.show(this.sitting.next(Date.now()));
  }

  undo(): void {
    if (!this.canUndo) return;
    this.takeBacks.pop()?.();
    this.show(this.sitting.undo());
  }

  /** Catches up with the clock: cards fall due while the page is open. */
  tick(): void {
    this.show(this.turn.peek() ?? this.sitting.next(Date.now()));
  }

  /** Catches up with the stored deck. Unless `mayMoveOn`, the card on show stays if it can. */
  async reload(mayMoveOn: boolean): Promise<void> {
    this.sitting.learn(await loadDeck(this.lexicon.name));
    const turn = this.turn.peek();
    const stays = turn && !mayMoveOn && !this.sitting.isStale(turn);
    this.show(stays ? turn : this.sitting.next(Date.now()));
  }

  private show(turn: Turn | undefined): void {
    this.turn.value = turn;
    this.progress.value = this.sitting.progress(Date.now());
    this.lexicon.prefetch(turn?.words ?? []);
  }
}

/** A sitting lasts until the rules change, so failed cards still return after a game. */
let latest: { key: string; trainer: Trainer } | undefined;

export async function openTrainer({ lexicon: name, dice, min }: Rules): Promise<Trainer> {
  const lexicon = await loadLexicon(name);
  const order = await lexicon.studyOrder(dice);
  const key = [name, lexicon.digest, dice, min].join();
  if (latest?.key !== key) {
    const sitting = new Sitting({ graph: lexicon.graph, order, min });
    latest = { key, trainer: new Trainer(lexicon, sitting) };
  }
  const { trainer } = latest;
  await trainer.reload(true);
  return trainer;
}
