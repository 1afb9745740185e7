/** Boards: rolled from dice, or read as people type them. */

import { type Language, languageOf } from "../words/language";
import { type Dice, FACES } from "./id";
import { readRows } from "./notation";

export interface Board {
  /** One letter a tile, by rows. In English, Q is the Qu tile. */
  tiles: string;
  columns: number;
  /** Its language's code. A board with none is in English. */
  language?: string;
}

/** Mulberry32, with draws in [0, 1). */
export function seededRandom(seed: number): () => number {
  let state = seed % 2 ** 32;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** The order of the draws is what makes an ID give the same board as in scheibo/boggle. */
export function roll(dice: Dice, seed: number, { code }: Language): Board {
  const random = seededRandom(seed);
  const tiles = (FACES[code]?.[dice] ?? []).map((die) => die[Math.floor(6 * random())]);
  for (let i = tiles.length - 1; i > 0; i--) {
    const j = Math.floor((i + 1) * random());
    [tiles[i], tiles[j]] = [tiles[j], tiles[i]];
  }
  return { tiles: tiles.join(""), columns: Math.sqrt(tiles.length), language: code };
}

export const rowCount = (board: Board): number => board.tiles.length / board.columns;

/** The letters that a tile adds to a word. */
export function spelling(board: Board, tile: number): string {
  const letter = board.tiles.charAt(tile);
  return letter === "Q" && languageOf(board.language).hasQu ? "QU" : letter;
}

export function formatBoard(board: Board): string {
  if (rowCount(board) === board.columns) return board.tiles;
  return board.tiles.replace(new RegExp(`.{${board.columns}}(?!$)`, "g"), "$&/");
}

/** Reads a board as people type it, and throws an `InputError` if its shape cannot be told. */
export function parseBoard(text: string, language: Language): Board {
  const rows = readRows(text, language);
  return { tiles: rows.join(""), columns: rows[0]?.length ?? 0, language: language.code };
}
