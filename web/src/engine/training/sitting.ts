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
interface Syllabus {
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
const RELEARNING_GAP = 3;

export class Sitting {
  private readonly deck = new Map<string, Card>();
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
    const counts = { overdue: 0, total: 0 };
    this.eachCard((card) => {
      counts.total++;
      if (card.due <= now) counts.overdue++;
    });
    return counts;
  }

  /** The cards for Review, hardest first. */
  troublesome(): Card[] {
    const cards: Card[] = [];
    this.eachCard((card) => isTroublesome(card) && cards.push(card));
    return cards.sort((one, other) => one.ease - other.ease || one.due - other.due);
  }

  /** One pass over the cards that the minimum allows. It copies nothing, as every turn takes two. */
  private eachCard(visit: (card: Card) => void): void {
    const { min } = this.syllabus;
    this.deck.forEach((card) => {
      if (card.letters.length >= min) visit(card);
    });
  }

  private nextDue(now: number): Turn | undefined {
    for (let card = this.firstDue(); card && card.due <= now; card = this.firstDue()) {
      const turn = this.turn(card, card.ratings ? "due" : "new");
      if (turn?.words.length) return turn;
      this.deck.delete(card.letters); // it is from another edition, and has no word in this one
    }
    return undefined;
  }

  private firstDue(): Card | undefined {
    let first: Card | undefined;
    this.eachCard((card) => {
      if (!first || card.due < first.due) first = card;
    });
    return first;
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
