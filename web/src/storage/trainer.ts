/** A sitting joined to its stored deck: what the trainer's views show, and all that they can do. */

import { signal } from "@preact/signals";
import type { Rules } from "../engine/boggle/id";
import { RECENT_GAMES } from "../engine/boggle/weaknesses";
import type { Card } from "../engine/training/card";
import { Coach } from "../engine/training/coach";
import { type History, historyOf } from "../engine/training/history";
import type { Lesson } from "../engine/training/lessons";
import { type Outcome, Sitting, type Turn } from "../engine/training/sitting";
import type { Syllabus } from "../engine/training/syllabus";
import { decksChanged, latestRatings, loadDeck, loadRatings, saveRating } from "./decks";
import { recentGames } from "./games";
import { type Lexicon, loadLexicon } from "./lexicons";
import { mayShow } from "./settings";
import { loadSlot } from "./slots";

const TICK_MS = 10_000;

/** The coach needs only this many ratings to know the player's level, and more are slow to load. */
const COACHED_RATINGS = 3000;

export class Trainer {
  /** The card on show, or undefined if there is none left. */
  readonly turn = signal<Turn | undefined>(undefined);
  readonly progress = signal({ overdue: 0, total: 0, done: 0 });
  private readonly takeBacks: (() => Promise<void>)[] = [];
  /** The value of `decksChanged` when the deck was last read. */
  private deckVersion = -1;

  constructor(
    readonly lexicon: Lexicon,
    readonly sitting: Sitting,
  ) {}

  get canUndo(): boolean {
    return this.takeBacks.length > 0;
  }

  /** Catches up with the stored deck and history, and deals whichever card should come now. */
  async start(failedEarlier: string[]): Promise<this> {
    const { coach, deck } = this.sitting;
    const [cards, history] = await Promise.all([
      this.changedCards(),
      loadHistory(this.lexicon.name, coach.syllabus, COACHED_RATINGS),
    ]);
    this.sitting.learn(cards);
    if (failedEarlier.length) this.sitting.resume(failedEarlier);
    coach.study(history, deck);
    this.deal();
    return this;
  }

  rate(turn: Turn, outcome: Outcome): void {
    if (turn !== this.turn.peek()) return; // a second press, before the next card was drawn
    const logged = this.sitting.rate(turn, outcome, Date.now());
    this.takeBacks.push(saveRating(this.lexicon.name, logged));
    this.deal();
  }

  undo(): void {
    if (!this.canUndo) return;
    this.takeBacks.pop()?.();
    this.show(this.sitting.undo());
  }

  /** Carries on past the end of the lesson. */
  extend(cards: number): void {
    this.sitting.lesson.length += cards;
    this.deal();
  }

  /** Follows the clock and the other tabs, until the function that it returns is called. */
  keepFresh(): () => void {
    const stop = decksChanged.subscribe(async () => this.learn(await this.changedCards()));
    const timer = setInterval(() => this.learn([]), TICK_MS);
    return () => {
      stop();
      clearInterval(timer);
    };
  }

  /** A large deck is slow to read, so it is read only if something else has changed it. */
  private async changedCards(): Promise<Card[]> {
    if (this.deckVersion === decksChanged.peek()) return [];
    this.deckVersion = decksChanged.peek();
    return loadDeck(this.lexicon.name);
  }

  /** Takes in stored cards. The card on show stays, unless they have rated it. */
  private learn(cards: Card[]): void {
    this.sitting.learn(cards);
    const turn = this.turn.peek();
    this.show(turn && !this.sitting.isStale(turn) ? turn : this.sitting.next(Date.now()));
  }

  private deal(): void {
    this.show(this.sitting.next(Date.now()));
  }

  show(turn: Turn | undefined): void {
    this.turn.value = turn;
    this.progress.value = this.sitting.progress(Date.now());
    this.lexicon.prefetch(turn?.words ?? []);
  }
}

export async function loadSyllabus({ lexicon: name, dice, min }: Rules) {
  const lexicon = await loadLexicon(name);
  const [values, order] = await Promise.all([lexicon.values(dice), lexicon.studyOrder(dice)]);
  const syllabus: Syllabus = { graph: lexicon.graph, values, order, dice, min, mayShow };
  return { lexicon, syllabus };
}

/** The recent games, and all of the ratings or only the last `mostRatings`. */
export async function loadHistory(
  lexicon: string,
  syllabus: Syllabus,
  mostRatings?: number,
): Promise<History> {
  const stored = await Promise.all([
    recentGames(RECENT_GAMES),
    mostRatings ? latestRatings(lexicon, mostRatings) : loadRatings(lexicon),
    loadSlot("boggle/placement"),
  ]);
  return historyOf(syllabus, ...stored);
}

let latest: { key: string; trainer: Trainer } | undefined;

/** An endless sitting lasts until the rules change, so failed cards still return after a game. */
export function openTrainer(
  lexicon: Lexicon,
  syllabus: Syllabus,
  lesson: Lesson,
  failedEarlier: string[] = [],
) {
  const key = [lexicon.name, lexicon.digest, syllabus.dice, syllabus.min, lesson.length].join();
  const kept = lesson.length === Infinity && latest?.key === key ? latest.trainer : undefined;
  latest = { key, trainer: kept ?? new Trainer(lexicon, new Sitting(new Coach(syllabus), lesson)) };
  return latest.trainer.start(failedEarlier);
}
