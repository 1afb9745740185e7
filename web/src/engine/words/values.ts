/** What each word of a lexicon is worth on one set of dice. */

import { GRADES, type Grade } from "../grades";
import type { WordGraph } from "./graph";
import { matches } from "./lookup";

export class WordValues {
  private readonly ranks: Uint32Array;
  private readonly points: Float32Array;

  /** Reads a number for each word whose bytes are its grade and percentiles, then a float for each. */
  constructor(
    private readonly graph: WordGraph,
    numbers: Uint32Array,
  ) {
    const words = numbers.length / 2;
    this.ranks = numbers.subarray(0, words);
    this.points = new Float32Array(numbers.buffer, numbers.byteOffset + 4 * words, words);
  }

  grade(word: string): Grade | undefined {
    const index = this.graph.indexOf(word);
    return index < 0 ? undefined : GRADES[this.rank(index, 0)];
  }

  /** The points that a word adds to an average board, to 1 part in 250. A non-word adds none. */
  expectedPoints(word: string): number {
    return this.points[this.graph.indexOf(word)] ?? 0;
  }

  /** The points on an average board in each grade, from words of at least `min` letters. */
  pointsByGrade(min: number): Record<Grade, number> {
    const tooShort = Array.from({ length: min }, (_, size) =>
      matches(this.graph, "?".repeat(size)),
    );
    const leftOut = new Set(tooShort.flat().map((word) => this.graph.indexOf(word)));
    const totals = { D: 0, C: 0, B: 0, A: 0, S: 0 };
    this.points.forEach((points, index) => {
      if (!leftOut.has(index)) totals[GRADES[this.rank(index, 0)] as Grade] += points;
    });
    return totals;
  }

  /** From 1 to 100. Lower is commoner, or more valuable. */
  percentiles(word: string) {
    const index = this.graph.indexOf(word);
    if (index < 0) return undefined;
    const rank = (byte: number) => this.rank(index, byte);
    return { frequency: rank(1), score: rank(2), anagram: rank(3) };
  }

  private rank(index: number, byte: number): number {
    return ((this.ranks[index] as number) >>> (8 * byte)) & 0xff;
  }
}
