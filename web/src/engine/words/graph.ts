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
  /**
   * For each edge, the words at or below its node that come before those that take it. A word's
   * index is the sum of these along its path.
   */
  wordsBefore: Uint32Array;
  /** The number of words. */
  size: number;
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

  const wordsBefore = new Uint32Array(children.length);
  const counts = new Uint32Array(nodes);
  function countWords(node: GraphNode): number {
    let words = Number((masks[node] as number) >= ENDS_WORD);
    for (let edge = firstEdges[node] as number; edge < (firstEdges[node + 1] as number); edge++) {
      const child = children[edge] as GraphNode;
      wordsBefore[edge] = words;
      words += counts[child] || countWords(child);
    }
    counts[node] = words;
    return words;
  }
  return { masks, children, firstEdges, wordsBefore, size: countWords(ROOT) };
}

export class WordGraph {
  constructor(private readonly tables: GraphTables) {}

  get size(): number {
    return this.tables.size;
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
      node = isLetter(letter) ? this.child(node, letter) : NONE;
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
    let node = ROOT;
    let index = 0;
    for (let at = 0; at < word.length; at++) {
      const letter = letterNumber(word, at);
      if (!isLetter(letter) || !(this.mask(node) & (1 << letter))) return -1;
      const edge = this.edge(node, letter);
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
      let letters = this.mask(node);
      for (; edge + 1 < this.firstEdge(node + 1) && this.wordsBefore(edge + 1) <= rest; edge++) {
        letters &= letters - 1;
      }
      rest -= this.wordsBefore(edge);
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

  private wordsBefore(edge: number): number {
    return this.tables.wordsBefore[edge] as number;
  }
}

const isLetter = (letter: number): boolean => letter >= 0 && letter < 26;

const firstLetter = (mask: number): string =>
  String.fromCharCode(A + 31 - Math.clz32(mask & -mask));

function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
