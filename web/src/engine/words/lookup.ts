/** Anagrams, hooks and wildcards. Queries are in upper case, and answers in alphabetical order. */

import { type GraphNode, NONE, ROOT, type WordGraph } from "./graph";

interface Hooks {
  front: string[];
  back: string[];
}

/** A word's letters in order, which name its group of anagrams. */
export const alphagram = (word: string): string => [...word].sort().join("");

export const reverse = (word: string): string => [...word].reverse().join("");

/** The words made of exactly these letters, where `?` is a blank and `*` any number of them. */
export function anagrams(graph: WordGraph, letters: string): string[] {
  if (!/[?*]/.test(letters)) return orderings(graph, alphagram(letters));
  const isOpen = letters.includes("*");
  const spend = (rack: string, letter: string) => {
    const tile = [letter, "?"].find((each) => rack.includes(each));
    return tile ? rack.replace(tile, "") : isOpen ? rack : undefined;
  };
  return explore(graph, letters.replaceAll("*", ""), spend, (rack) => rack === "");
}

/** Follows only the letters in hand, which is many times quicker. The coach asks for thousands. */
function orderings(graph: WordGraph, sorted: string): string[] {
  const words: string[] = [];
  const visit = (node: GraphNode, prefix: string, rest: string) => {
    if (!rest && graph.isWord(node)) words.push(prefix);
    for (let at = 0; at < rest.length; at++) {
      const child = rest[at] === rest[at - 1] ? NONE : graph.walk(rest.charAt(at), node);
      if (child !== NONE) visit(child, prefix + rest[at], rest.slice(0, at) + rest.slice(at + 1));
    }
  };
  visit(ROOT, "", sorted);
  return words;
}

/** The letters that make another word when put before this one, or after it. */
export function hooks(graph: WordGraph, word: string): Hooks {
  const alphabet = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  return {
    front: alphabet.filter((letter) => graph.has(letter + word)),
    back: alphabet.filter((letter) => graph.has(word + letter)),
  };
}

/** The first words that fit a pattern, where `?` is any letter and `*` any run of letters. */
export function matches(graph: WordGraph, wildcards: string, limit = Infinity): string[] {
  // Every place reached in the pattern is followed at once, so many stars never backtrack.
  const pattern = wildcards.replace(/\*+/g, "*");
  const reach = (place: number) => (pattern[place] === "*" ? [place, place + 1] : [place]);
  const step = (place: number, letter: string) => {
    if (pattern[place] === "*") return reach(place);
    return pattern[place] === "?" || pattern[place] === letter ? reach(place + 1) : [];
  };
  const advance = memoised((places: string, letter: string) => {
    const next = new Set(places.split(",").flatMap((place) => step(Number(place), letter)));
    return [...next].sort().join() || undefined;
  });
  const isDone = (places: string) => places.split(",").includes(String(pattern.length));
  return explore(graph, reach(0).join(), advance, isDone, limit);
}

/** What is left to match after one more letter, or undefined if that letter cannot come next. */
type Advance = (state: string, letter: string) => string | undefined;

function memoised(advance: Advance): Advance {
  const known = new Map<string, string | undefined>();
  return (state, letter) => {
    if (!known.has(state + letter)) known.set(state + letter, advance(state, letter));
    return known.get(state + letter);
  };
}

/** The words along which `advance` takes the starting state to one that is done. */
function explore(
  graph: WordGraph,
  start: string,
  advance: Advance,
  isDone: (state: string) => boolean,
  limit = Infinity,
): string[] {
  const words: string[] = [];
  const visit = (node: GraphNode, prefix: string, state: string) => {
    if (words.length >= limit) return;
    if (graph.isWord(node) && isDone(state)) words.push(prefix);
    for (const [letter, child] of graph.branches(node)) {
      const next = advance(state, letter);
      if (next !== undefined) visit(child, prefix + letter, next);
    }
  };
  visit(ROOT, "", start);
  return words;
}
