/** The cards that a sitting has in memory. */

import { type Card, comesBefore, dueAt } from "./card";
import { answersOf, drillOf } from "./question";

export class Deck {
  private readonly cards = new Map<string, Card>();
  /** For each word, how many drills ask for it. */
  private readonly drills = new Map<string, number>();

  get(letters: string): Card | undefined {
    return this.cards.get(letters);
  }

  has(letters: string): boolean {
    return this.cards.has(letters);
  }

  isDrilled(word: string): boolean {
    return !!this.drills.get(word);
  }

  set(card: Card): void {
    if (!this.has(card.letters)) this.count(card.letters, 1);
    this.cards.set(card.letters, card);
  }

  delete(letters: string): void {
    if (this.cards.delete(letters)) this.count(letters, -1);
  }

  clear(): void {
    this.cards.clear();
    this.drills.clear();
  }

  filter(isWanted: (card: Card) => boolean): Card[] {
    return [...this.cards.values()].filter(isWanted);
  }

  /** Counts some of the cards, and finds the first due. It copies nothing, as every turn calls it. */
  survey(now: number, isCounted: (letters: string) => boolean) {
    let [total, overdue] = [0, 0];
    const isDue = dueAt(now);
    let first = undefined as Card | undefined;
    this.cards.forEach((card) => {
      if (!isCounted(card.letters)) return;
      total++;
      if (!isDue(card)) return;
      overdue++;
      if (!first || comesBefore(card, first)) first = card;
    });
    return { total, overdue, first };
  }

  private count(letters: string, change: number): void {
    const drill = drillOf(letters);
    for (const word of drill ? answersOf(drill) : []) {
      this.drills.set(word, (this.drills.get(word) ?? 0) + change);
    }
  }
}
