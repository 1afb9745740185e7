/** A lexicon as a graph of letters, in which words share their beginnings and their endings. */

import type { Language } from "./language";

export type GraphNode = number;

export const ROOT: GraphNode = 0;
export const NONE: GraphNode = -1;

export interface GraphTables {
  /** For each node, 1 if a word ends there. */
  ends: Uint8Array;
  /** A node's edges run from its entry up to the next node's, in the order of their letters. */
  firstEdges: Uint32Array;
  /** For each edge, its letter's character code, and the node that it leads to. */
  codes: Uint16Array;
  children: Uint32Array;
  /**
   * For each edge, the words at or below its node that come before those that take it. A word's
   * index is the sum of these along its path.
   */
  wordsBefore: Uint32Array;
  /** The number of words. */
  size: number;
}

/** How many numbers a node's mask takes. It has a bit for each letter, then one for a word's end. */
export const maskSize = ({ letters }: Language): number => Math.floor(letters.length / 32) + 1;

/** Reads the count of nodes, their masks, then their children, where 0 is the next one unseen. */
export function tablesOf(numbers: Uint32Array, language: Language): GraphTables {
  const [nodes, parts, { letters }] = [numbers[0] as number, maskSize(language), language];
  const children = numbers.slice(1 + parts * nodes);
  const [ends, firstEdges] = [new Uint8Array(nodes), new Uint32Array(nodes + 1)];
  const codes = new Uint16Array(children.length);
  for (let node = 0, edges = 0; node < nodes; node++) {
    for (let part = 0; part < parts; part++) {
      for (let rest = numbers[1 + part * nodes + node] as number; rest; rest &= rest - 1) {
        const bit = 32 * part + 31 - Math.clz32(rest & -rest);
        if (bit === letters.length) ends[node] = 1;
        else codes[edges++] = letters.charCodeAt(bit);
      }
    }
    firstEdges[node + 1] = edges;
  }
  for (let edge = 0, seen = 0; edge < children.length; edge++) children[edge] ||= ++seen;

  const wordsBefore = new Uint32Array(children.length);
  const counts = new Uint32Array(nodes);
  function countWords(node: GraphNode): number {
    let words = ends[node] as number;
    for (let edge = firstEdges[node] as number; edge < (firstEdges[node + 1] as number); edge++) {
      const child = children[edge] as GraphNode;
      wordsBefore[edge] = words;
      words += counts[child] || countWords(child);
    }
    counts[node] = words;
    return words;
  }
  return { ends, firstEdges, codes, children, wordsBefore, size: countWords(ROOT) };
}

export class WordGraph {
  constructor(
    private readonly tables: GraphTables,
    readonly language: Language,
  ) {}

  get size(): number {
    return this.tables.size;
  }

  /** Each letter that can come next, in order, with the node that it leads to. */
  *branches(node: GraphNode): Generator<[letter: string, child: GraphNode]> {
    for (let edge = this.firstEdge(node); edge < this.firstEdge(node + 1); edge++) {
      yield [this.letter(edge), this.target(edge)];
    }
  }

  /** The node that folded letters lead to, or NONE. */
  walk(letters: string, from = ROOT): GraphNode {
    let node = from;
    for (let at = 0; at < letters.length && node !== NONE; at++) {
      const edge = this.edge(node, letters.charCodeAt(at));
      node = edge < 0 ? NONE : this.target(edge);
    }
    return node;
  }

  isWord(node: GraphNode): boolean {
    return node !== NONE && this.tables.ends[node] === 1;
  }

  has(word: string): boolean {
    return this.isWord(this.walk(word));
  }

  /** How many words sort before this one, or -1 if it is no word. */
  indexOf(word: string): number {
    let node = ROOT;
    let index = 0;
    for (let at = 0; at < word.length; at++) {
      const edge = this.edge(node, word.charCodeAt(at));
      if (edge < 0) return -1;
      index += this.wordsBefore(edge);
      node = this.target(edge);
    }
    return this.isWord(node) ? index : -1;
  }

  /** The inverse of `indexOf`. */
  wordAt(index: number): string {
    if (!(index >= 0 && index < this.size)) throw new RangeError(`There is no word ${index}.`);
    let word = "";
    for (let node = ROOT, rest = index; rest > 0 || !this.isWord(node); ) {
      let edge = this.firstEdge(node);
      while (edge + 1 < this.firstEdge(node + 1) && this.wordsBefore(edge + 1) <= rest) edge++;
      rest -= this.wordsBefore(edge);
      word += this.letter(edge);
      node = this.target(edge);
    }
    return word;
  }

  /** The node's edge with that character code, or -1. Most nodes have only two or three. */
  private edge(node: GraphNode, code: number): number {
    const { codes } = this.tables;
    const end = this.firstEdge(node + 1);
    let edge = this.firstEdge(node);
    while (edge < end && (codes[edge] as number) < code) edge++;
    return edge < end && codes[edge] === code ? edge : -1;
  }

  private firstEdge(node: GraphNode): number {
    return this.tables.firstEdges[node] as number;
  }

  private letter(edge: number): string {
    return String.fromCharCode(this.tables.codes[edge] as number);
  }

  private target(edge: number): GraphNode {
    return this.tables.children[edge] as GraphNode;
  }

  private wordsBefore(edge: number): number {
    return this.tables.wordsBefore[edge] as number;
  }
}
