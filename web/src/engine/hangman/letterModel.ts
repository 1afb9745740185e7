/**
 * Which letters an unknown word is likely to have, judged by how known words are spelled.
 *
 * The model gives the chance of a letter after the three before it. A context is those three as a
 * number with a digit for each symbol. The symbols are the letters, and then one that marks the
 * start or the end of a word, so English counts in base 27.
 */

import { type Alphabet, type Chances, either } from "./chances";

/** How many observations the next shorter context counts for. */
const SMOOTHING = 4;
/** A context with less than this share of the chance at some place is dropped, to save time. */
const NEGLIGIBLE = 1e-4;

export class LetterModel {
  /** The number of symbols. The last is the edge of a word. */
  private readonly base: number;
  /** The number of contexts. The last is three edges, where every word starts. */
  private readonly contexts: number;
  /** By context and then symbol. */
  private readonly next: Float32Array;

  constructor(
    words: string[],
    private readonly alphabet: Alphabet,
  ) {
    this.base = alphabet.size + 1;
    this.contexts = this.base ** 3;
    const { base, contexts } = this;
    const counts = new Float32Array(contexts * base);
    for (const word of words) {
      for (let at = 0, cell = contexts - 1; at <= word.length; at++) {
        cell = (cell % contexts) * base + (at < word.length ? alphabet.codeAt(word, at) : base - 1);
        counts[cell] = (counts[cell] as number) + 1;
      }
    }
    this.next = smoothed(counts, base);
  }

  /** Sums over the ways to fill the blanks with `letters`, by the forward-backward algorithm. */
  chances(pattern: string, letters: string[]): Chances {
    const { base, contexts } = this;
    const blank = letters.map((letter) => this.alphabet.codeAt(letter));
    const places = [
      ...[...pattern].map((shown) => (shown === "_" ? blank : [this.alphabet.codeAt(shown)])),
      [base - 1],
    ];
    const forward = [new Float64Array(contexts).fill(1, contexts - 1)];
    for (const symbols of places) {
      const after = new Float64Array(contexts);
      this.eachStep(forward.at(-1) as Float64Array, symbols, (_, to, chance, reach) => {
        after[to] = (after[to] as number) + reach * chance;
      });
      const least = NEGLIGIBLE * after.reduce((sum, reach) => sum + reach);
      forward.push(after.map((reach) => (reach < least ? 0 : reach)));
    }
    const last = forward.pop() as Float64Array;
    const total = last.reduce((sum, chance) => sum + chance);
    let chances: Chances = new Float64Array(this.alphabet.size);
    let backward = last.map(Math.sign);
    for (const symbols of places.reverse()) {
      const [before, here] = [new Float64Array(contexts), new Float64Array(base)];
      this.eachStep(forward.pop() as Float64Array, symbols, (from, to, chance, reach) => {
        const onward = chance * (backward[to] as number);
        before[from] = (before[from] as number) + onward;
        here[to % base] = (here[to % base] as number) + (reach * onward) / total;
      });
      [chances, backward] = [either(chances, here), before];
    }
    return chances;
  }

  /** Visits each step by one of the symbols, from each context that has a chance of being reached. */
  private eachStep(
    reached: Float64Array,
    symbols: number[],
    visit: (from: number, to: number, chance: number, reach: number) => void,
  ): void {
    const { base, contexts } = this;
    reached.forEach((reach, from) => {
      if (reach === 0) return;
      for (const symbol of symbols) {
        const cell = from * base + symbol;
        visit(from, cell % contexts, this.next[cell] as number, reach);
      }
    });
  }
}

/** Turns counts into chances, leaning on the shorter context where a context was seldom seen. */
function smoothed(counts: Float32Array, base: number): Float32Array {
  if (counts.length === 1) return Float32Array.of(1 / base);
  const size = counts.length / base;
  const shorterCounts = new Float32Array(size);
  const totals = new Float32Array(size);
  counts.forEach((count, cell) => {
    if (count === 0) return;
    const context = Math.floor(cell / base);
    shorterCounts[cell % size] = (shorterCounts[cell % size] as number) + 1; // as Kneser-Ney counts
    totals[context] = (totals[context] as number) + count;
  });
  const shorter = smoothed(shorterCounts, base);
  return counts.map(
    (count, cell) =>
      (count + SMOOTHING * (shorter[cell % size] as number)) /
      ((totals[Math.floor(cell / base)] as number) + SMOOTHING),
  );
}
