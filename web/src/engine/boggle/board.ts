/** Boards: rolled from dice, or read as people type them. */

import { InputError } from "../errors";
import type { Dice } from "./id";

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

const LONGEST_SIDE = 8;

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

/** Reads either case, Q or Qu, and rows or letters split by spaces, commas, slashes or lines. */
export function parseBoard(text: string): Board {
  const letters = text.normalize("NFKC").trim().toUpperCase();
  const stray = letters.match(/[^A-Z\s,/]/u);
  if (stray) throw new InputError(`A board has only the letters A to Z, not “${stray[0]}”.`);
  const board = readings(letters).map(rectangle).find(Boolean);
  if (board) return board;
  const count = letters.replace(/[^A-Z]/g, "").length;
  throw new InputError(
    `${count} letters do not make a board from 2×2 to 8×8. Put a space between rows of one length.`,
  );
}

/** The ways to cut the text into rows. As typed comes first, so QU is two tiles where that fits. */
function readings(text: string): string[][] {
  return [text, text.replaceAll("QU", "Q")].flatMap((tiles) => {
    const lines = tiles.split(rowBreak(tiles)).filter((line) => /[A-Z]/.test(line));
    if (lines.length > 1) return [lines.map((line) => line.replace(/[^A-Z]/g, ""))];
    const groups = tiles.match(/[A-Z]+/g) ?? [];
    if (groups.length < 2) return [squareRows(groups.join(""))];
    const areTiles = groups.every((group) => group.length === 1 || group === "QU");
    return [areTiles ? squareRows(groups.map((tile) => tile[0]).join("")) : groups];
  });
}

/** Where commas alone part the letters, as in "a,b,c d,e,f", spaces are left to part the rows. */
const rowBreak = (text: string): RegExp =>
  /^[A-Z]+(,[A-Z]+)+ /.test(text) ? /[/\s]+/ : /[/\r\n]+/;

function squareRows(tiles: string): string[] {
  const side = Math.sqrt(tiles.length);
  return Number.isInteger(side) ? (tiles.match(new RegExp(`.{${side}}`, "g")) ?? []) : [];
}

function rectangle(rows: string[]): Board | undefined {
  const columns = rows[0]?.length ?? 0;
  const fits = [columns, rows.length].every((side) => side >= 2 && side <= LONGEST_SIDE);
  if (!fits || rows.some((row) => row.length !== columns)) return undefined;
  return { tiles: rows.join(""), columns };
}
