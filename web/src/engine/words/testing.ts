/// <reference types="node" />
/** Word graphs for tests, built as plain trees. Python builds the real ones. */

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { letterNumber, tablesOf, WordGraph } from "./graph";

/** A file of the project, by its path from the top. */
export const projectFile = (path: string): Buffer =>
  readFileSync(new URL(`../../../../${path}`, import.meta.url));

export function graphOf(words: string[]): WordGraph {
  const sorted = [...new Set(words)].sort();
  // A node is a prefix. Breadth first, prefixes come by length and then by the alphabet.
  const levels: number[][] = [[0]];
  let previous = "";
  for (const word of sorted) {
    let shared = 0;
    while (shared < previous.length && word[shared] === previous[shared]) shared++;
    for (let depth = shared; depth < word.length; depth++) {
      const [parents = [], children = []] = levels.slice(depth);
      parents.push((parents.pop() ?? 0) | (1 << letterNumber(word, depth)));
      children.push(depth + 1 === word.length ? 1 << 26 : 0);
      levels[depth + 1] = children;
    }
    previous = word;
  }
  const masks = levels.flat();
  const numbers = new Uint32Array(2 * masks.length); // every child is new, so it is a 0
  numbers[0] = masks.length;
  numbers.set(masks, 1);
  return new WordGraph(tablesOf(numbers));
}

const enableWords = (): string[] =>
  gunzipSync(projectFile("src/anadrome/lexicon/data/enable.txt.gz")).toString().trim().split("\n");

export const enableGraph = (): WordGraph => graphOf(enableWords());
