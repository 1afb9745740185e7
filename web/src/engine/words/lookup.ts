/** Anagrams, hooks and wildcards. Queries are folded, and answers are sorted. */

import { type GraphNode, NONE, ROOT, type WordGraph } from "./graph";

/** A word's letters in order, which name its group of anagrams. */
export const alphagram = (word: string): string => [...word].sort().join("");

export const reverse = (word: string): string => [...word].reverse().join("");

/**
 * The words made of exactly these letters. It follows only the letters in hand, which is many times
 * quicker than trying every branch. The coach asks for thousands.
 */
export function anagrams(graph: WordGraph, letters: string): string[] {
  const words: string[] = [];
  const visit = (node: GraphNode, prefix: string, rest: string) => {
    if (!rest && graph.isWord(node)) words.push(prefix);
    for (let at = 0; at < rest.length; at++) {
      const child = rest[at] === rest[at - 1] ? NONE : graph.walk(rest.charAt(at), node);
      if (child !== NONE) visit(child, prefix + rest[at], rest.slice(0, at) + rest.slice(at + 1));
    }
  };
  visit(ROOT, "", alphagram(letters));
  return words;
}

/** The letters that make another word when put before this one, or after it. */
export function hooks(graph: WordGraph, word: string) {
  const alphabet = [...graph.language.alphabet];
  return {
    front: alphabet.filter((letter) => graph.has(letter + word)),
    back: alphabet.filter((letter) => graph.has(word + letter)),
  };
}

/** The first words that fit a pattern, where `?` is any letter not `barred`, and `*` any run. */
export function matches(graph: WordGraph, wildcards: string, limit = Infinity, barred = "") {
  // Every place reached in the pattern is followed at once, so many stars never backtrack.
  const pattern = wildcards.replace(/\*+/g, "*");
  const reach = (place: number) => (pattern[place] === "*" ? [place, place + 1] : [place]);
  const step = (place: number, letter: string) => {
    if (pattern[place] === "*") return reach(place);
    const fits = pattern[place] === "?" ? !barred.includes(letter) : pattern[place] === letter;
    return fits ? reach(place + 1) : [];
  };
  const known = new Map<string, string>();
  /** The places reached after one more letter, such as "2,3", or "" if it cannot come next. */
  const advance = (places: string, letter: string): string => {
    if (!known.has(places + letter)) {
      const next = new Set(places.split(",").flatMap((place) => step(Number(place), letter)));
      known.set(places + letter, [...next].sort().join());
    }
    return known.get(places + letter) as string;
  };
  const isDone = (places: string) => places.split(",").includes(String(pattern.length));
  const words: string[] = [];
  const visit = (node: GraphNode, prefix: string, places: string) => {
    if (words.length >= limit) return;
    if (graph.isWord(node) && isDone(places)) words.push(prefix);
    for (const [letter, child] of graph.branches(node)) {
      const next = advance(places, letter);
      if (next) visit(child, prefix + letter, next);
    }
  };
  visit(ROOT, "", reach(0).join());
  return words;
}
