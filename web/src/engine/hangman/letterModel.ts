/**
 * Which letters an unknown word is likely to have, judged by how known words are spelled.
 *
 * The model gives the chance of a letter after the three before it. A context is those three as a
 * number in base 27, where the 27th symbol marks the start or the end of a word.
 */

import { type Chances, codeAt, either } from "./chances";

const [EDGE, SYMBOLS] = [26, 27];
const CONTEXTS = SYMBOLS ** 3;
const START = CONTEXTS - 1;
/** How many observations the next shorter context counts for. */
const SMOOTHING = 4;
/** A context with less than this share of the chance at some place is dropped, to save time. */
const NEGLIGIBLE = 1e-4;

export class LetterModel {
  /** By context and then symbol. */
  private readonly next: Float32Array;

  constructor(words: string[]) {
    const counts = new Float32Array(CONTEXTS * SYMBOLS);
    for (const word of words) {
      for (let at = 0, cell = START; at <= word.length; at++) {
        cell = (cell % CONTEXTS) * SYMBOLS + (at < word.length ? codeAt(word, at) : EDGE);
        counts[cell] = (counts[cell] as number) + 1;
      }
    }
    this.next = smoothed(counts);
  }

  /** Sums over the ways to fill the blanks with `letters`, by the forward-backward algorithm. */
  chances(pattern: string, letters: string[]): Chances {
    const blank = letters.map((letter) => codeAt(letter));
    const places = [
      ...[...pattern].map((shown) => (shown === "_" ? blank : [codeAt(shown)])),
      [EDGE],
    ];
    const forward = [new Float64Array(CONTEXTS).fill(1, START)];
    for (const symbols of places) {
      const after = new Float64Array(CONTEXTS);
      this.eachStep(forward.at(-1) as Float64Array, symbols, (_, to, chance, reach) => {
        after[to] = (after[to] as number) + reach * chance;
      });
      const least = NEGLIGIBLE * after.reduce((sum, reach) => sum + reach);
      forward.push(after.map((reach) => (reach < least ? 0 : reach)));
    }
    const last = forward.pop() as Float64Array;
    const total = last.reduce((sum, chance) => sum + chance);
    let chances: Chances = new Float64Array(26);
    let backward = last.map(Math.sign);
    for (const symbols of places.reverse()) {
      const [before, here] = [new Float64Array(CONTEXTS), new Float64Array(SYMBOLS)];
      this.eachStep(forward.pop() as Float64Array, symbols, (from, to, chance, reach) => {
        const onward = chance * (backward[to] as number);
        before[from] = (before[from] as number) + onward;
        here[to % SYMBOLS] = (here[to % SYMBOLS] as number) + (reach * onward) / total;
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
    reached.forEach((reach, from) => {
      if (reach === 0) return;
      for (const symbol of symbols) {
        const cell = from * SYMBOLS + symbol;
        visit(from, cell % CONTEXTS, this.next[cell] as number, reach);
      }
    });
  }
}

/** Turns counts into chances, leaning on the shorter context where a context was seldom seen. */
function smoothed(counts: Float32Array): Float32Array {
  if (counts.length === 1) return Float32Array.of(1 / SYMBOLS);
  const size = counts.length / SYMBOLS;
  const shorterCounts = new Float32Array(size);
  const totals = new Float32Array(size);
  counts.forEach((count, cell) => {
    if (count === 0) return;
    const context = Math.floor(cell / SYMBOLS);
    shorterCounts[cell % size] = (shorterCounts[cell % size] as number) + 1; // as Kneser-Ney counts
    totals[context] = (totals[context] as number) + count;
  });
  const shorter = smoothed(shorterCounts);
  return counts.map(
    (count, cell) =>
      (count + SMOOTHING * (shorter[cell % size] as number)) /
      ((totals[Math.floor(cell / SYMBOLS)] as number) + SMOOTHING),
  );
}
