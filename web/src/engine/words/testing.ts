/// <reference types="node" />
/** Word graphs for tests, built as plain trees. Python builds the real ones. */

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { maskSize, tablesOf, WordGraph } from "./graph";
import { ENGLISH } from "./language";

/** A file of the project, by its path from the top. */
export const projectFile = (path: string): Buffer =>
  readFileSync(new URL(`../../../../${path}`, import.meta.url));

export function graphOf(words: string[], language = ENGLISH): WordGraph {
  const { letters } = language;
  // A node is a prefix, and lists its mask's bits. Breadth first, prefixes come by length.
  const levels: number[][][] = [[[]]];
  let previous = "";
  for (const word of [...new Set(words)].sort()) {
    let shared = 0;
    while (shared < previous.length && word[shared] === previous[shared]) shared++;
    for (let depth = shared; depth < word.length; depth++) {
      const [parents = [], children = []] = levels.slice(depth);
      parents.at(-1)?.push(letters.indexOf(word.charAt(depth)));
      children.push(depth + 1 === word.length ? [letters.length] : []);
      levels[depth + 1] = children;
    }
    previous = word;
  }
  const nodes = levels.flat();
  // Every child is new, so it is a 0.
  const numbers = new Uint32Array((maskSize(language) + 1) * nodes.length);
  numbers[0] = nodes.length;
  nodes.forEach((bits, node) => {
    for (const bit of bits) {
      const at = 1 + Math.floor(bit / 32) * nodes.length + node;
      numbers[at] = (numbers[at] as number) | (1 << (bit % 32));
    }
  });
  return new WordGraph(tablesOf(numbers, language), language);
}

export const enableWords = (): string[] =>
  gunzipSync(projectFile("src/anadrome/lexicon/data/enable.txt.gz")).toString().trim().split("\n");

export const enableGraph = (): WordGraph => graphOf(enableWords());
