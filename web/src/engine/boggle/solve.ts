import { type GraphNode, NONE, ROOT, type WordGraph } from "../words/graph";
import { type Board, spelling } from "./board";
import { boardIn, foundIn, rulesOf, solutionOf } from "./game";
import { allTiles, neighbours } from "./paths";
import type { BoggleGame } from "./record";

/** Every word of at least `min` letters on a board, in alphabetical order. */
export function solve(board: Board, graph: WordGraph, min: number): string[] {
  const touching = neighbours(board);
  const spellings = allTiles(board).map((tile) => spelling(board, tile));
  const used = new Uint8Array(board.tiles.length);
  const words = new Set<string>();

  // The board and the graph are walked together, so a path ends when no word starts that way.
  function explore(choices: number[], parent: GraphNode, prefix: string): void {
    for (const tile of choices) {
      const node = used[tile] ? NONE : graph.walk(spellings[tile] as string, parent);
      if (node === NONE) continue;
      const word = prefix + spellings[tile];
      if (word.length >= min && graph.isWord(node)) words.add(word);
      used[tile] = 1;
      explore(touching[tile] ?? [], node, word);
      used[tile] = 0;
    }
  }

  explore(allTiles(board), ROOT, "");
  return [...words].sort();
}

/** A game's words. One that came with none is solved, and keeps its finds if the graph lacks them. */
export function wordsOf(game: BoggleGame, graph: WordGraph | undefined): string[] {
  if (game.solution || !graph) return solutionOf(game);
  const words = solve(boardIn(game), graph, rulesOf(game).min);
  return [...new Set([...words, ...foundIn(game)])];
}
