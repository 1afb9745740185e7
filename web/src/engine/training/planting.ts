/** Makes a fresh board that holds chosen words, by writing them over a roll of the dice. */

import { type Board, roll } from "../boggle/board";
import { type Dice, SEEDS } from "../boggle/id";
import { allTiles, neighbours, type Path } from "../boggle/paths";
import type { Language } from "../words/language";
import { shuffled } from "./group";

/** A word that has no room left is given up after this many steps. */
const MOST_STEPS = 500;

/** The words are written in order. One that finds no room is left out. */
export function boardWith(
  words: string[],
  dice: Dice,
  language: Language,
  random: () => number,
): Board {
  const rolled = roll(dice, Math.floor(SEEDS * random()), language);
  const written = new Map<number, string>();
  for (const word of words) {
    const letters = language.hasQu ? word.replaceAll("QU", "Q") : word;
    for (const [at, tile] of (roomFor(letters, rolled, written, random) ?? []).entries()) {
      written.set(tile, letters.charAt(at));
    }
  }
  const tiles = Array.from(rolled.tiles, (letter, tile) => written.get(tile) ?? letter);
  return { ...rolled, tiles: tiles.join("") };
}

/**
 * A random path on which each tile is unwritten or already has the right letter. It prefers the
 * second kind, so that CARES runs along CARE as it would in a game.
 */
function roomFor(
  letters: string,
  board: Board,
  written: Map<number, string>,
  random: () => number,
): Path | undefined {
  const touching = neighbours(board);
  let steps = 0;
  let best: { path: Path; shared: number } | undefined;
  const extend = (path: Path, choices: number[]): void => {
    if (path.length === letters.length) {
      const shared = path.filter((tile) => written.has(tile)).length;
      if (!best || shared > best.shared) best = { path, shared };
      return;
    }
    const open = choices.filter((tile) => !path.includes(tile));
    const reused = open.filter((tile) => written.get(tile) === letters[path.length]);
    const unwritten = open.filter((tile) => !written.has(tile));
    for (const tile of reused.length ? reused : shuffled(unwritten, random)) {
      if (++steps > MOST_STEPS) return;
      extend([...path, tile], touching[tile] ?? []);
    }
  };
  extend([], allTiles(board));
  return best?.path;
}
