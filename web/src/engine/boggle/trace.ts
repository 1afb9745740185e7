/** Turning a finger's or a mouse's movements into a path. Distances are in tiles. */

import { type Board, rowCount } from "./board";
import { areAdjacent, type Path, placeOf } from "./paths";

/** From the board's top left corner. */
export interface Point {
  x: number;
  y: number;
}

/**
 * A diagonal passes 0.71 from the centres of the two tiles beside it. With zones of this radius
 * it can stray 0.33 either way, and still meet the tile ahead and miss those two.
 */
const ZONE = 0.38;

/** A quick drag reports few points, so the line between them is walked in steps of this. */
const STEP = 0.1;

/** The tile whose square holds a point. */
export function tileAt(board: Board, { x, y }: Point): number | undefined {
  const isInside = x >= 0 && x < board.columns && y >= 0 && y < rowCount(board);
  return isInside ? Math.floor(y) * board.columns + Math.floor(x) : undefined;
}

/** The tile whose round zone holds a point. */
function zoneAt(board: Board, point: Point): number | undefined {
  const tile = tileAt(board, point);
  if (tile === undefined) return undefined;
  const [x, y] = placeOf(board, tile);
  return Math.hypot(point.x - x - 0.5, point.y - y - 0.5) <= ZONE ? tile : undefined;
}

/** The path after dragging in a straight line. */
export function drag(board: Board, path: Path, from: Point, to: Point): Path {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const steps = Math.ceil(Math.hypot(across, down) / STEP);
  let traced = path;
  for (let step = 1; step <= steps; step++) {
    const share = step / steps;
    const tile = zoneAt(board, { x: from.x + share * across, y: from.y + share * down });
    if (tile !== undefined) traced = reach(board, traced, tile);
  }
  return traced;
}

function reach(board: Board, path: Path, tile: number): Path {
  if (tile === path.at(-2)) return path.slice(0, -1);
  return canJoin(board, path, tile) ? [...path, tile] : path;
}

/** The path after a tap: a tile on it cuts it back to there, and a distant one starts afresh. */
export function tap(board: Board, path: Path, tile: number): Path {
  if (path.includes(tile)) return path.slice(0, path.indexOf(tile) + 1);
  return canJoin(board, path, tile) ? [...path, tile] : [tile];
}

function canJoin(board: Board, path: Path, tile: number): boolean {
  const last = path.at(-1);
  return last === undefined || (areAdjacent(board, last, tile) && !path.includes(tile));
}
