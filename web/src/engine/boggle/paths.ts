/** Paths over a board: which tiles touch, and how a word can be traced. */

import { type Board, rowCount, spelling } from "./board";

/** Tiles by their place on the board, in the order traced. */
export type Path = readonly number[];

/** Real words need a few thousand steps at most. AAAA…AB on a board of As would never end. */
const MOST_STEPS = 200_000;

export const placeOf = ({ columns }: Board, tile: number): [x: number, y: number] => [
  tile % columns,
  Math.floor(tile / columns),
];

export function areAdjacent(board: Board, one: number, other: number): boolean {
  const [[x, y], [u, v]] = [placeOf(board, one), placeOf(board, other)];
  return Math.max(Math.abs(x - u), Math.abs(y - v)) === 1;
}

const neighboursByShape = new Map<string, number[][]>();

/** For each tile, the tiles that touch it. */
export function neighbours(board: Board): number[][] {
  const shape = `${board.tiles.length}/${board.columns}`;
  let table = neighboursByShape.get(shape);
  if (!table) {
    const tiles = allTiles(board);
    table = tiles.map((tile) => tiles.filter((other) => areAdjacent(board, tile, other)));
    neighboursByShape.set(shape, table);
  }
  return table;
}

export const allTiles = (board: Board): number[] => Array.from(board.tiles, (_, tile) => tile);

/** The board after a quarter turn clockwise. Its left column becomes its top row. */
export function turned(board: Board): Board {
  const columns = rowCount(board);
  const tiles = allTiles(board).map((tile) => {
    const [x, y] = placeOf({ ...board, columns }, tile);
    return board.tiles[(columns - 1 - x) * board.columns + y];
  });
  return { ...board, tiles: tiles.join(""), columns };
}

export const spell = (board: Board, path: Path): string =>
  path.map((tile) => spelling(board, tile)).join("");

/** The paths that spell a word, up to `most` of them. */
export function pathsOf(board: Board, word: string, most = Infinity): Path[] {
  const touching = neighbours(board);
  const paths: Path[] = [];
  let steps = 0;
  const extend = (path: Path, spelt: number, choices: number[] = []): void => {
    for (const tile of choices) {
      const letters = spelling(board, tile);
      if (!word.startsWith(letters, spelt) || path.includes(tile)) continue;
      if (paths.length >= most || ++steps > MOST_STEPS) return;
      if (spelt + letters.length === word.length) paths.push([...path, tile]);
      else extend([...path, tile], spelt + letters.length, touching[tile]);
    }
  };
  extend([], 0, allTiles(board));
  return paths;
}

export const findPath = (board: Board, word: string): Path | undefined =>
  pathsOf(board, word, 1)[0];

/** The tiles on any of a word's paths. */
export const tilesOf = (board: Board, word: string): Set<number> =>
  new Set(pathsOf(board, word).flat());
