/** A sitting joined to its stored deck: what the trainer's views show, and all that they can do. */

import { signal } from "@preact/signals";
import { RECENT_GAMES } from "../engine/boggle/weaknesses";
import { slotIn } from "../engine/slots";
import { Coach } from "../engine/training/coach";
import { type History, historyOf } from "../engine/training/history";
import type { Lesson } from "../engine/training/lessons";
import { ratingsOf, replayed, type StoredCard } from "../engine/training/log";
import { type Outcome, Sitting, type Turn } from "../engine/training/sitting";
import type { Syllabus } from "../engine/training/syllabus";
import { decksChanged, loadDeck, saveRating } from "../storage/decks";
import { recentGames } from "../storage/games";
import { type Lexicon, loadLexicon } from "../storage/lexicons";
import { mayShowIn, slots } from "../storage/settings";
import { chosenRules } from "./rules";

const TICK_MS = 10_000;

/** The coach needs only this many ratings to know the player's level, and more are slow to study. */
const COACHED_RATINGS = 3000;

export class Trainer {
  /** The card on show, or undefined if there is none left. */
  readonly turn = signal<Turn | undefined>(undefined);
  readonly progress = signal({ overdue: 0, total: 0, done: 0 });
  /** A drill that has been rated, and is still on show with its answers. */
  marked?: Turn;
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
    const history = await loadHistory(this.readDeck(), coach.syllabus, COACHED_RATINGS);
    if (failedEarlier.length) this.sitting.resume(failedEarlier);
    coach.study(history, deck);
    this.deal();
    return this;
  }

  /** Rates the card on show, and leaves it there. */
  mark(turn: Turn, outcome: Outcome): void {
    // A second press can come before the next card is drawn.
    if (turn !== this.turn.peek() || (turn === this.marked && !outcome.retired)) return;
    if (turn === this.marked && this.canUndo) this.takeBack();
    const logged = this.sitting.rate(turn, outcome, Date.now());
    this.takeBacks.push(saveRating(this.lexicon.name, logged));
    this.marked = turn;
    this.show(turn);
  }

  /** Rates the card on show, unless it has been marked, and deals the next. */
  rate(turn: Turn, outcome: Outcome): void {
    this.mark(turn, outcome);
    if (turn === this.marked) this.deal();
  }

  undo(): void {
    if (!this.canUndo) return;
    const turn = this.takeBack();
    // A drill is played afresh, so it needs to be a new turn.
    this.show(turn?.drill ? { ...turn } : turn);
  }

  /** Carries on past the end of the lesson. */
  extend(cards: number): void {
    this.sitting.lesson.length += cards;
    this.deal();
  }

  /** Follows the clock and the other tabs, until the function that it returns is called. */
  keepFresh(): () => void {
    const stop = decksChanged.subscribe(async (version) => {
      if (version !== this.deckVersion) await this.readDeck();
      this.refresh();
    });
    const timer = setInterval(() => this.refresh(), TICK_MS);
    return () => {
      stop();
      clearInterval(timer);
    };
  }

  private takeBack(): Turn | undefined {
    this.marked = undefined;
    this.takeBacks.pop()?.();
    return this.sitting.undo();
  }

  private async readDeck(): Promise<StoredCard[]> {
    const { place } = this.sitting;
    this.deckVersion = decksChanged.peek();
    const cards = await loadDeck(this.lexicon.name);
    if (place !== this.sitting.place) return this.readDeck(); // these lack the latest rating
    if (cards) this.sitting.learn(cards.flatMap((card) => replayed(card) ?? []));
    return cards ?? [];
  }

  /** The card on show stays, unless it has been rated somewhere else. */
  private refresh(): void {
    const turn = this.turn.peek();
    if (turn && (turn === this.marked || !this.sitting.isStale(turn))) this.show(turn);
    else this.deal();
  }

  private deal(): void {
    this.marked = undefined;
    this.show(this.sitting.next(Date.now()));
  }

  show(turn: Turn | undefined): void {
    this.turn.value = turn;
    this.progress.value = this.sitting.progress(Date.now());
    this.lexicon.prefetch(turn?.words ?? []);
  }
}

export async function loadSyllabus(name: string) {
  const lexicon = await loadLexicon(name);
  const { dice, min } = chosenRules(lexicon.language);
  const [values, order] = await Promise.all([lexicon.values(dice), lexicon.studyOrder(dice)]);
  const mayShow = mayShowIn(lexicon.language);
  const syllabus: Syllabus = { graph: lexicon.graph, values, order, dice, min, mayShow };
  return { lexicon, syllabus };
}

/** The recent games, and all of a deck's ratings or only the last `mostRatings`. */
export async function loadHistory(
  deck: Promise<StoredCard[] | undefined>,
  syllabus: Syllabus,
  mostRatings = Infinity,
): Promise<History> {
  const [games, cards = []] = await Promise.all([recentGames("boggle", RECENT_GAMES), deck]);
  const ratings = ratingsOf(cards).slice(-mostRatings);
  const placement = slots.peek()[slotIn("boggle/placement", syllabus.graph.language)];
  return historyOf(syllabus, games, ratings, placement);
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
