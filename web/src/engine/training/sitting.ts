/** One sitting with a deck: which card comes next, what a rating does, and taking one back. */

import type { WordGraph } from "../words/graph";
import { alphagram, anagrams } from "../words/lookup";
import {
  type Card,
  isRecalled,
  isTroublesome,
  type LoggedRating,
  laterCard,
  newCard,
  type Rating,
  schedule,
} from "./card";

/** What there is to learn under the current settings. */
export interface Syllabus {
  graph: WordGraph;
  /** The index of one word from each anagram group, the most valuable group first. */
  order: ArrayLike<number>;
  /** The fewest letters that a word may have. */
  min: number;
}

export interface Turn {
  card: Card;
  words: string[];
  /** A repeat is a failed card that has come back, and its rating changes nothing. */
  kind: "new" | "due" | "repeat";
}

/** All that a rating changes besides its card. It is replaced whole, so that undo can keep it. */
interface Place {
  /** How many ratings there have been. */
  turns: number;
  /** The failed cards, each with the turn at which it returns. */
  failed: { letters: string; returns: number }[];
  /** How far down the study order every group is in the deck, or too short. */
  introduced: number;
}

/** How many other cards come before a failed one returns. */
export const RELEARNING_GAP = 3;

export class Sitting {
  private readonly deck = new Map<string, Card>();
  /** Cards from another edition of the lexicon, with no word in this one. */
  private readonly wordless = new Set<string>();
  private readonly past: { turn: Turn; place: Place; before: Card | undefined }[] = [];
  private place: Place = { turns: 0, failed: [], introduced: 0 };

  constructor(private readonly syllabus: Syllabus) {}

  /** Takes in stored cards, where they are newer than its own. */
  learn(cards: Iterable<Card>): void {
    for (const card of cards) {
      this.deck.set(card.letters, laterCard(this.deck.get(card.letters) ?? card, card));
    }
  }

  /** A failed card whose turn has come, else the longest overdue, else the best new one. */
  next(now: number): Turn | undefined {
    const [failed] = this.place.failed;
    const repeat = failed && this.turn(this.deck.get(failed.letters), "repeat");
    if (failed && failed.returns <= this.place.turns) return repeat;
    return this.nextDue(now) ?? this.nextNew(now) ?? repeat;
  }

  /** Applies a rating, and returns its line for the log. */
  rate(turn: Turn, rating: Rating, now: number): LoggedRating {
    const { letters } = turn.card;
    const before = this.deck.get(letters);
    const repeat = turn.kind === "repeat";
    this.past.push({ turn, before, place: this.place });
    if (!repeat) this.deck.set(letters, schedule(before ?? turn.card, rating, now));
    const turns = this.place.turns + 1;
    const failed = this.place.failed.filter((other) => other.letters !== letters);
    if (!isRecalled(rating)) failed.push({ letters, returns: turns + RELEARNING_GAP });
    this.place = { ...this.place, turns, failed };
    return { letters, at: now, rating, repeat };
  }

  /** Takes back the last rating, and returns the turn that it was for. */
  undo(): Turn | undefined {
    const last = this.past.pop();
    if (!last) return undefined;
    this.place = last.place;
    if (last.before) this.deck.set(last.before.letters, last.before);
    else this.deck.delete(last.turn.card.letters);
    return last.turn;
  }

  /** Whether a turn's card has been rated elsewhere since it was dealt. */
  isStale({ card }: Turn): boolean {
    return (this.deck.get(card.letters) ?? card).rated !== card.rated;
  }

  progress(now: number): { overdue: number; total: number } {
    const cards = this.cards();
    return { overdue: cards.filter((card) => card.due <= now).length, total: cards.length };
  }

  /** The cards for Review, hardest first. */
  troublesome(): Card[] {
    return this.cards()
      .filter(isTroublesome)
      .sort((one, other) => one.ease - other.ease || one.due - other.due);
  }

  private cards(): Card[] {
    const applies = ({ letters }: Card) =>
      letters.length >= this.syllabus.min && !this.wordless.has(letters);
    return [...this.deck.values()].filter(applies);
  }

  private nextDue(now: number): Turn | undefined {
    const due = this.cards().filter((card) => card.due <= now);
    for (const card of due.sort((one, other) => one.due - other.due)) {
      const turn = this.turn(card, card.ratings ? "due" : "new");
      if (turn?.words.length) return turn;
      this.wordless.add(card.letters);
    }
    return undefined;
  }

  private nextNew(now: number): Turn | undefined {
    const { graph, order, min } = this.syllabus;
    for (let introduced = this.place.introduced; introduced < order.length; introduced++) {
      const letters = alphagram(graph.wordAt(order[introduced] as number));
      if (letters.length < min || this.deck.has(letters)) continue;
      this.place = { ...this.place, introduced };
      return this.turn(newCard(letters, now), "new");
    }
    return undefined;
  }

  private turn(card: Card | undefined, kind: Turn["kind"]): Turn | undefined {
    return card && { card, kind, words: anagrams(this.syllabus.graph, card.letters) };
  }
}
