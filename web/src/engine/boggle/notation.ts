/**
 * Reads a board as people type it. Python has the same rules in `boggle/notation.py`, and both are
 * tested on the cases in `tests/fixtures/board-notation.json`.
 */

import { InputError } from "../errors";

const LONGEST_SIDE = 8;
/** On one line with no slash, any of these may separate the rows. */
const SOFT_ROW_BREAKS = [
  (line: string) => line.split(";"),
  (line: string) => line.split(/\s\s+/),
  (line: string) => line.replace(/\s*,\s*/g, ",").split(/\s+/),
  (line: string) => line.split(","),
];
/** The tiles of two letters in other editions of Boggle. */
const OTHER_TILE = /^(An|Er|He|In|Th)$/i;
const OTHER_TILE_IN_CAPITALS = /[A-Z](An|Er|He|In|Th)(?![a-z])|(An|Er|He|In|Th)[A-Z]/;

/** The rows of a typed board, one letter a tile, with Q for Qu. */
export function readRows(typed: string): string[] {
  const text = typed.normalize("NFKC");
  const stray = text.match(/[^A-Za-z\s,;/|]/u);
  if (stray) throw new InputError(`A board has only the letters A to Z, not “${stray[0]}”.`);
  let lines = text.split(/[/|\r\n]/).filter(hasLetters);
  if (lines.length === 0) throw new InputError("The board has no letters.");
  if (lines.length === 1) lines = rowsOnOneLine(lines.join("").trim());
  lines.forEach(checkTiles);
  const rows = lines.length > 1 ? rectangle(lines) : square(lines.join(""));
  if (!rows) throw new InputError(fault(lines));
  const columns = rows[0]?.length ?? 0;
  if (Math.max(rows.length, columns) > LONGEST_SIDE) {
    throw new InputError(`A ${rows.length}×${columns} board is over the limit of 8×8.`);
  }
  return rows;
}

const groupsOf = (line: string): string[] => line.match(/[A-Za-z]+/g) ?? [];
const hasLetters = (line: string): boolean => /[A-Za-z]/.test(line);
const isTile = (letters: string): boolean => letters.length === 1 || /^qu$/i.test(letters);

/** Cuts a line at the first kind of gap that gives equal rows. */
function rowsOnOneLine(line: string): string[] {
  for (const split of SOFT_ROW_BREAKS) {
    const parts = split(line).filter(hasLetters);
    if (!parts.every((part) => isTile(part.trim())) && rectangle(parts)) return parts;
  }
  const groups = groupsOf(line);
  if (groups.length === 1 || groups.every(isTile)) return [line];
  checkTiles(line);
  return groups;
}

/** Refuses a tile like Th, which would otherwise be split in two: "th e a", or "ThEA". */
function checkTiles(line: string): void {
  const groups = groupsOf(line);
  const doubles = groups.filter((group) => !isTile(group));
  const inCapitals = line.match(OTHER_TILE_IN_CAPITALS);
  let tile = inCapitals?.[1] ?? inCapitals?.[2];
  if (groups.length > 1 && doubles.every((group) => group.length === 2)) {
    const isRare = doubles.length < groups.length / 2;
    tile = doubles.find((group) => isRare || OTHER_TILE.test(group));
  }
  if (!tile) return;
  const name = tile.charAt(0).toUpperCase() + tile.charAt(1).toLowerCase();
  throw new InputError(`There is no ${name} tile. Each tile is one letter, or Qu.`);
}

/** The tiles that a line may mean. In a run of letters, QU is two tiles or else one. */
function readings(line: string): string[] {
  const groups = groupsOf(line.toUpperCase());
  const withQuTiles = groups.map((group) => group.replaceAll("QU", "Q")).join("");
  return groups.length > 1 && groups.every(isTile) ? [withQuTiles] : [groups.join(""), withQuTiles];
}

/**
 * The reading of these lines that makes them equal. If two do, QU is two tiles, so that a board
 * that we print reads back the same. That is unless every one is spelt Qu, or it would be too wide.
 */
function rectangle(lines: string[]): string[] | undefined {
  const options = lines.map(readings);
  const widths = (options[0] ?? [])
    .map((row) => row.length)
    .filter((width) => width > 1 && options.every((rows) => rows.some((r) => r.length === width)));
  if (lines.length < 2 || widths.length === 0) return undefined;
  const isQuTile = Math.max(...widths) > LONGEST_SIDE || lines.every((line) => line.includes("Qu"));
  const width = isQuTile ? Math.min(...widths) : Math.max(...widths);
  return options.map((rows) => rows.find((row) => row.length === width) ?? "");
}

function square(line: string): string[] | undefined {
  const tiles = readings(line).find((each) => each.length > 1 && Math.sqrt(each.length) % 1 === 0);
  return tiles?.match(new RegExp(`.{${Math.sqrt(tiles.length)}}`, "g")) ?? undefined;
}

function fault(lines: string[]): string {
  const lengths = lines.map((line) => readings(line)[0]?.length ?? 0);
  if (lines.length > 1) {
    const cause = new Set(lengths).size > 1 ? "differ in length" : "are too short";
    return `The rows of ${lengths.slice(0, 12).join(", ")} letters ${cause}.`;
  }
  const letters = lengths[0] === 1 ? "1 letter does" : `${lengths[0]} letters do`;
  return `${letters} not make a board. Type a square, or put a space between rows of one length.`;
}
