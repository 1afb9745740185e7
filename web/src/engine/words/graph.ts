/** A lexicon as a graph of letters, in which words share their beginnings and their endings. */

export type GraphNode = number;

export const ROOT: GraphNode = 0;
export const NONE: GraphNode = -1;

const ENDS_WORD = 1 << 26;
const LETTERS = ENDS_WORD - 1;
const A = "A".charCodeAt(0);

export const letterNumber = (text: string, at = 0): number => text.charCodeAt(at) - A;

export interface GraphTables {
  /** For each node: a bit for each child's letter, and ENDS_WORD. */
  masks: Uint32Array;
  /** Each node's children in the order of their letters, from `firstEdges[node]` on. */
  children: Uint32Array;
  firstEdges: Uint32Array;
  /** The number of words at or below each node, or 0 until that is needed. */
  counts: Uint32Array;
}

/** Reads the count of nodes, their masks, then their children, where 0 is the next one unseen. */
export function tablesOf(numbers: Uint32Array): GraphTables {
  const nodes = numbers[0] as number;
  const [masks, children] = [numbers.subarray(1, 1 + nodes), numbers.subarray(1 + nodes)];
  const firstEdges = new Uint32Array(nodes + 1);
  for (let node = 0, edges = 0; node < nodes; node++) {
    edges += bitCount((masks[node] as number) & LETTERS);
    firstEdges[node + 1] = edges;
  }
  for (let edge = 0, seen = 0; edge < children.length; edge++) children[edge] ||= ++seen;
  return { masks, children, firstEdges, counts: new Uint32Array(nodes) };
}

export class WordGraph {
  constructor(private readonly tables: GraphTables) {}

  /** The tables with every count filled in, so that no later look-up has to wait for them. */
  counted(): GraphTables {
    this.count(ROOT);
    return this.tables;
  }

  get size(): number {
    return this.count(ROOT);
  }

  /** The node that a letter from 0 to 25 leads to, or NONE. */
  child(node: GraphNode, letter: number): GraphNode {
    return this.mask(node) & (1 << letter) ? this.target(this.edge(node, letter)) : NONE;
  }

  /** Each letter that can come next, in order, with the node that it leads to. */
  *branches(node: GraphNode): Generator<[letter: string, child: GraphNode]> {
    let edge = this.firstEdge(node);
    for (let rest = this.mask(node) & LETTERS; rest; rest &= rest - 1) {
      yield [firstLetter(rest), this.target(edge++)];
    }
  }

  /** The node that upper-case letters lead to, or NONE. */
  walk(letters: string, from = ROOT): GraphNode {
    let node = from;
    for (let at = 0; at < letters.length && node !== NONE; at++) {
      const letter = letterNumber(letters, at);
      node = letter >= 0 && letter < 26 ? this.child(node, letter) : NONE;
    }
    return node;
  }

  isWord(node: GraphNode): boolean {
    return node !== NONE && this.mask(node) >= ENDS_WORD;
  }

  has(word: string): boolean {
    return this.isWord(this.walk(word));
  }

  /** How many words come before this one in the alphabet, or -1 if it is no word. */
  indexOf(word: string): number {
    if (!this.has(word)) return -1;
    let index = 0;
    for (let at = 0, node = ROOT; at < word.length; at++) {
      const taken = this.edge(node, letterNumber(word, at));
      index += this.countBefore(node, taken);
      node = this.target(taken);
    }
    return index;
  }

  /** The inverse of `indexOf`. */
  wordAt(index: number): string {
    if (!(index >= 0 && index < this.size)) throw new RangeError(`There is no word ${index}.`);
    let word = "";
    for (let node = ROOT, rest = index; rest > 0 || !this.isWord(node); ) {
      let edge = this.firstEdge(node);
      let letters = this.mask(node);
      rest -= Number(this.isWord(node));
      for (; rest >= this.count(this.target(edge)); letters &= letters - 1) {
        rest -= this.count(this.target(edge++));
      }
      word += firstLetter(letters);
      node = this.target(edge);
    }
    return word;
  }

  private mask(node: GraphNode): number {
    return this.tables.masks[node] as number;
  }

  private firstEdge(node: GraphNode): number {
    return this.tables.firstEdges[node] as number;
  }

  private target(edge: number): GraphNode {
    return this.tables.children[edge] as GraphNode;
  }

  /** Where a letter's child is, or would be, in `children`. */
  private edge(node: GraphNode, letter: number): number {
    return this.firstEdge(node) + bitCount(this.mask(node) & ((1 << letter) - 1));
  }

  private count(node: GraphNode): number {
    this.tables.counts[node] ||= this.countBefore(node, this.firstEdge(node + 1));
    return this.tables.counts[node] as number;
  }

  /** The words that end at a node, or leave it by an edge before this one. */
  private countBefore(node: GraphNode, end: number): number {
    let words = Number(this.isWord(node));
    for (let edge = this.firstEdge(node); edge < end; edge++) {
      words += this.count(this.target(edge));
    }
    return words;
  }
}

const firstLetter = (mask: number): string =>
  String.fromCharCode(A + 31 - Math.clz32(mask & -mask));

function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
