/** Boards: rolled from dice, or read as people type them. */

import type { Dice } from "./id";
import { readRows } from "./notation";

export interface Board {
  /** One letter a tile, by rows. Q is the Qu tile. */
  tiles: string;
  columns: number;
}

const FACES: Record<Dice, string> = {
  new: `AAEEGN ELRTTY AOOTTW ABBJOO EHRTVW CIMOTU DISTTY EIOSST
        DELRVY ACHOPS HIMNQU EEINSU EEGHNW AFFKPS HLNNRZ DEILRX`,
  old: `AACIOT AHMORS EGKLUY ABILTY ACDEMP EGINTV GILRUW ELPSTU
        DENOSW ACELRS ABJMOQ EEFHIY EHINPS DKNOTU ADENVZ BIFORX`,
  big: `AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ
        CCNSTW CEIILT CEILPT CEIPST DDLNOR DHHLOR DHHNOT DHLNOR EIIITT
        EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU`,
};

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
export function roll(dice: Dice, seed: number): Board {
  const random = seededRandom(seed);
  const tiles = FACES[dice].split(/\s+/).map((die) => die[Math.floor(6 * random())]);
  for (let i = tiles.length - 1; i > 0; i--) {
    const j = Math.floor((i + 1) * random());
    [tiles[i], tiles[j]] = [tiles[j], tiles[i]];
  }
  return { tiles: tiles.join(""), columns: Math.sqrt(tiles.length) };
}

export const rowCount = (board: Board): number => board.tiles.length / board.columns;

/** The letters that a tile adds to a word. */
export const spelling = (tile: string): string => (tile === "Q" ? "QU" : tile);

export function formatBoard(board: Board): string {
  if (rowCount(board) === board.columns) return board.tiles;
  return board.tiles.replace(new RegExp(`.{${board.columns}}(?!$)`, "g"), "$&/");
}

/** Reads a board as people type it, and throws an `InputError` if its shape cannot be told. */
export function parseBoard(text: string): Board {
  const rows = readRows(text);
  return { tiles: rows.join(""), columns: rows[0]?.length ?? 0 };
}
