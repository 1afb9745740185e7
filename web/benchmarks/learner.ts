/** A simulated player, who learns from cards, forgets, and overlooks words. */

import { seededRandom } from "../src/engine/boggle/board";
import { DAY } from "../src/engine/training/card";

/** The chance of knowing a word at the start, by its SCOWL size. */
export const VOCABULARIES = {
  beginner: {
    10: 0.98,
    20: 0.9,
    35: 0.55,
    40: 0.3,
    50: 0.2,
    55: 0.08,
    60: 0.05,
    70: 0.01,
    80: 0.01,
  },
  casual: { 10: 1, 20: 0.99, 35: 0.9, 40: 0.8, 50: 0.55, 55: 0.35, 60: 0.25, 70: 0.08, 80: 0.03 },
  club: { 10: 1, 20: 1, 35: 0.98, 40: 0.95, 50: 0.9, 55: 0.8, 60: 0.7, 70: 0.45, 80: 0.3 },
};
export type Vocabulary = keyof typeof VOCABULARIES;

/** A club player has studied the short words, however obscure. */
const CLUB_SHORT_WORDS = 0.8;
/** The usual chance of seeing a known word in a game, by its length. */
const SIGHT = [0, 0, 0, 0.5, 0.35, 0.2, 0.1];
const OVERLOOKED_ON_A_CARD = 0.05;
const FIRST_HALF_LIFE = 4 * DAY;

export class Learner {
  private readonly memories = new Map<string, { at: number; halfLife: number }>();
  private readonly random: () => number;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly sizeOf: (word: string) => number,
    private readonly seed: number,
  ) {
    this.random = seededRandom(seed);
  }

  knewAtStart(word: string): boolean {
    const chances: Record<number, number> = VOCABULARIES[this.vocabulary];
    const studied = this.vocabulary === "club" && word.length <= 3 ? CLUB_SHORT_WORDS : 0;
    return this.lot(word) < Math.max(studied, chances[this.sizeOf(word)] ?? 0);
  }

  /** Plays a board. Finding a learnt word refreshes it, but a game teaches no new one. */
  play(words: string[], now: number): string[] {
    const found = words.filter((word) => this.random() < this.recall(word, now) * this.sight(word));
    for (const word of found) this.refresh(word, now);
    return found;
  }

  /** Answers a card, and then studies its back. The more words are new, the less each one sticks. */
  answer(words: string[], now: number): string[] {
    const known = words.filter((word) => this.random() < this.recall(word, now));
    const unknown = words.filter((word) => !known.includes(word));
    for (const word of known) this.refresh(word, now);
    for (const word of unknown) {
      const relearnt = (this.memories.get(word)?.halfLife ?? 0) / 2;
      const halfLife = Math.max(relearnt, FIRST_HALF_LIFE / Math.sqrt(unknown.length));
      this.memories.set(word, { at: now, halfLife });
    }
    return known.filter(() => this.random() > OVERLOOKED_ON_A_CARD);
  }

  /** The points a game that the learnt words bring. */
  gain(pointsOf: (word: string) => number, now: number): number {
    const gains = Array.from(
      this.memories.keys(),
      (word) => pointsOf(word) * this.recall(word, now) * this.sight(word),
    );
    return gains.reduce((sum, gain) => sum + gain, 0);
  }

  private recall(word: string, now: number): number {
    const memory = this.memories.get(word);
    return memory ? 0.5 ** ((now - memory.at) / memory.halfLife) : Number(this.knewAtStart(word));
  }

  /** A recall adds four times the wait to the half-life, so cramming adds nothing. */
  private refresh(word: string, now: number): void {
    const memory = this.memories.get(word);
    if (!memory) return;
    this.memories.set(word, { at: now, halfLife: memory.halfLife + 4 * (now - memory.at) });
  }

  /** Each word is seen from half to one and a half times as often as is usual. */
  private sight(word: string): number {
    return (SIGHT[Math.min(word.length, 6)] as number) * (0.5 + this.lot(`${word}?`));
  }

  /** A draw that is fixed for this learner and word, so every order meets the same player. */
  private lot(text: string): number {
    const hash = [...text].reduce((sum, c) => (sum * 131 + c.charCodeAt(0)) % 2 ** 32, this.seed);
    return seededRandom(hash)();
  }
}
