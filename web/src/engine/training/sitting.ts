/** One sitting with a deck: which card comes next, what a rating does, and taking one back. */

import {
  afterRating,
  type Card,
  dueAt,
  isRecalled,
  isRetired,
  isTroublesome,
  type LoggedRating,
  MOST_TRIES,
  newCard,
} from "./card";
import type { Coach } from "./coach";
import { Deck } from "./deck";
import type { Lesson } from "./lessons";
import { answersOf, drillOf, longestAnswer } from "./question";
import { type DealtDrill, dealDrill, wordsOfCard } from "./syllabus";

export interface Turn {
  card: Card;
  words: string[];
  /** Undefined for a jumble. */
  drill?: DealtDrill;
  /** A repeat is a failed card that has come back, and its rating changes nothing. */
  kind: "new" | "due" | "repeat";
}

/** What the player, or the app, made of a turn. */
export type Outcome = Pick<LoggedRating, "rating" | "marks" | "retired">;

/** "I know these". */
export const RETIRE: Outcome = { rating: 5, retired: true };

/** All that a rating changes besides its card. It is replaced whole, so that undo can keep it. */
export interface Place {
  /** How many ratings there have been, repeats included. */
  turns: number;
  /** The letters of each card that has been rated, without the repeats. */
  dealt: string[];
  /** The failed cards, each with the turn at which it returns, and its tries so far. */
  failed: { turn: Turn; returns: number; tries: number }[];
}

/** How many other cards come before a failed one returns. */
const RELEARNING_GAP = 3;

export class Sitting {
  readonly deck = new Deck();
  private readonly past: { turn: Turn; place: Place; before?: Card; forget: () => void }[] = [];
  place: Place = { turns: 0, dealt: [], failed: [] };

  constructor(
    readonly coach: Coach,
    readonly lesson: Lesson,
    private readonly random = Math.random,
  ) {}

  /** Replaces its deck with the stored cards. Those that are too short are set aside. */
  learn(cards: Iterable<Card>): void {
    this.deck.clear();
    for (const card of cards) {
      if (longestAnswer(card.letters) >= this.coach.syllabus.min) this.deck.set(card);
    }
  }

  /** Starts with cards that were failed earlier in the day. They count as dealt already. */
  resume(failed: string[]): void {
    const turns = failed.flatMap((letters) => {
      const card = this.deck.get(letters);
      return (card && this.turn(card, "repeat")) ?? [];
    });
    const waiting = turns.map((turn) => ({ turn, returns: 0, tries: 1 }));
    this.place = { turns: 0, dealt: turns.map(({ card }) => card.letters), failed: waiting };
  }

  /** In order: a card added with +, a failed one whose turn has come, the lesson's, any failed one. */
  next(now: number): Turn | undefined {
    const [failed] = this.place.failed;
    const isBack = failed && failed.returns <= this.place.turns;
    const goesFirst = isBack && !this.deck.survey(now, this.lesson.reviews).first?.added;
    const turn = goesFirst ? undefined : this.nextInLesson(now);
    if (turn || !failed) return turn;
    const card = this.deck.get(failed.turn.card.letters) ?? failed.turn.card;
    return this.turn(card, "repeat") ?? { ...failed.turn, kind: "repeat" };
  }

  /** Applies a rating, and returns its line for the log. */
  rate(turn: Turn, outcome: Outcome, now: number): LoggedRating {
    const { letters } = turn.card;
    const before = this.deck.get(letters);
    // To recall a card before it is due proves little, so that must not put the card off.
    const isEarly = !!before && !dueAt(now)(before) && isRecalled(outcome.rating);
    const logged = { letters, at: now, ...outcome, repeat: turn.kind === "repeat" || isEarly };
    this.past.push({ turn, before, place: this.place, forget: this.coach.learnFrom(logged) });
    this.deck.set(afterRating(before ?? turn.card, logged));
    const turns = this.place.turns + 1;
    const earlier = this.place.failed.find((other) => other.turn.card.letters === letters);
    const failed = this.place.failed.filter((other) => other !== earlier);
    const tries = (earlier?.tries ?? 0) + 1;
    const mayReturn = tries < MOST_TRIES || this.lesson.length === Infinity;
    if (!isRecalled(outcome.rating) && mayReturn) {
      failed.push({ turn, returns: turns + RELEARNING_GAP, tries });
    }
    const dealt = turn.kind === "repeat" ? this.place.dealt : [...this.place.dealt, letters];
    this.place = { turns, failed, dealt };
    return logged;
  }

  /** Takes back the last rating, and returns the turn that it was for. */
  undo(): Turn | undefined {
    const last = this.past.pop();
    if (!last) return undefined;
    this.place = last.place;
    last.forget();
    if (last.before) this.deck.set(last.before);
    else this.deck.delete(last.turn.card.letters);
    return last.turn;
  }

  /** Whether a turn's card has been rated elsewhere since it was dealt. */
  isStale({ card }: Turn): boolean {
    return (this.deck.get(card.letters) ?? card).rated !== card.rated;
  }

  /** The cards that are due, those in all, and those that this sitting has finished with. */
  progress(now: number): { overdue: number; total: number; done: number } {
    const { overdue, total } = this.deck.survey(now, this.lesson.reviews);
    return { overdue, total, done: this.place.dealt.length - this.place.failed.length };
  }

  /** The words of the cards that were failed in this sitting and will come back, each once. */
  missedWords(): string[] {
    const isGone = ({ card }: Turn) => isRetired(this.deck.get(card.letters) ?? card);
    const repeats = this.past.filter(({ turn }) => turn.kind === "repeat" && !isGone(turn));
    return [...new Set(repeats.flatMap(({ turn }) => turn.words))];
  }

  /** The cards for Review, hardest first. */
  troublesome(): Card[] {
    return this.deck
      .filter((card) => this.lesson.reviews(card.letters) && isTroublesome(card))
      .sort((one, other) => one.ease - other.ease || one.due - other.due);
  }

  private nextInLesson(now: number): Turn | undefined {
    const { coach, deck, lesson, place } = this;
    while (place.dealt.length < lesson.length) {
      const { first: due, overdue } = deck.survey(now, lesson.reviews);
      const letters = lesson.choose({ coach, deck, now, dealt: place.dealt, due, overdue });
      if (!letters) break;
      const card = deck.get(letters) ?? newCard(letters, now);
      const turn = this.turn(card, card.ratings ? "due" : "new");
      if (turn || !deck.has(letters)) return turn;
      deck.delete(letters); // it has no word to show, as in another edition of the lexicon
    }
    return undefined;
  }

  private turn(card: Card, kind: Turn["kind"]): Turn | undefined {
    const { syllabus } = this.coach;
    const words = wordsOfCard(syllabus, card.letters);
    const asked = drillOf(card.letters);
    if (words.length === 0) return undefined;
    if (!asked) return { card, kind, words };
    const drill = dealDrill(syllabus, asked, this.random);
    return drill && { card, kind, drill, words: answersOf(drill) };
  }
}
