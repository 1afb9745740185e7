/** A sitting joined to its stored deck: what the trainer's views show, and all that they can do. */

import { signal } from "@preact/signals";
import type { Rules } from "../engine/boggle/id";
import type { Card, Rating } from "../engine/training/card";
import { Sitting, type Turn } from "../engine/training/sitting";
import { decksChanged, loadDeck, saveRating } from "./decks";
import { type Lexicon, loadLexicon } from "./lexicons";

const TICK_MS = 10_000;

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
    this.deal();
  }

  undo(): void {
    if (!this.canUndo) return;
    this.takeBacks.pop()?.();
    this.show(this.sitting.undo());
  }

  /** Follows the clock and the other tabs, until the function that it returns is called. */
  keepFresh(): () => void {
    const seen = decksChanged.peek();
    const reload = async () => this.learn(await loadDeck(this.lexicon.name));
    const stop = decksChanged.subscribe((version) => version !== seen && reload());
    const timer = setInterval(() => this.learn([]), TICK_MS);
    return () => {
      stop();
      clearInterval(timer);
    };
  }

  /** Takes in stored cards. The card on show stays, unless they have rated it. */
  private learn(cards: Card[]): void {
    this.sitting.learn(cards);
    const turn = this.turn.peek();
    this.show(turn && !this.sitting.isStale(turn) ? turn : this.sitting.next(Date.now()));
  }

  /** Deals whichever card should come now. */
  deal(): void {
    this.show(this.sitting.next(Date.now()));
  }

  private show(turn: Turn | undefined): void {
    this.turn.value = turn;
    this.progress.value = this.sitting.progress(Date.now());
    this.lexicon.prefetch(turn?.words ?? []);
  }
}

/** A sitting lasts until the rules change, so failed cards still return after a game. */
let latest: { key: string; trainer: Trainer; deckVersion: number } | undefined;

export async function openTrainer({ lexicon: name, dice, min }: Rules): Promise<Trainer> {
  const lexicon = await loadLexicon(name);
  const key = [name, lexicon.digest, dice, min].join();
  const deckVersion = decksChanged.peek();
  const kept = latest?.key === key ? latest : undefined;
  const deck = kept?.deckVersion === deckVersion ? [] : loadDeck(name); // slow for a large deck
  const syllabus = { graph: lexicon.graph, order: await lexicon.studyOrder(dice), min };
  const trainer = kept?.trainer ?? new Trainer(lexicon, new Sitting(syllabus));
  trainer.sitting.learn(await deck);
  trainer.deal();
  latest = { key, trainer, deckVersion };
  return trainer;
}
