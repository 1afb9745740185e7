/**
 * Reads a board as people type it. Python has the same rules in `boggle/notation.py`, and both are
 * tested on the cases in `tests/fixtures/board-notation.json`.
 */

import { InputError } from "../errors";
import { fold, type Language, spells } from "../words/language";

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

/** The rows of a typed board, one letter a tile. English has Q for Qu. */
export function readRows(typed: string, language: Language): string[] {
  const text = typed.normalize("NFKC");
  const isLetter = (tile: string) => tile.length === 1 && spells(language, tile);
  const stray = text.match(/[^\s,;/|]/gu)?.find((mark) => !isLetter(fold(language, mark)));
  if (stray) throw new InputError(`A tile is one ${language.name} letter, not “${stray}”.`);
  let lines = text.split(/[/|\r\n]/).filter(hasLetters);
  if (lines.length === 0) throw new InputError("The board has no letters.");
  if (lines.length === 1) lines = rowsOnOneLine(lines.join("").trim(), language);
  for (const line of lines) checkTiles(line, language);
  const rows = lines.length > 1 ? rectangle(lines, language) : square(lines.join(""), language);
  if (!rows) throw new InputError(fault(lines, language));
  const columns = rows[0]?.length ?? 0;
  if (Math.max(rows.length, columns) > LONGEST_SIDE) {
    throw new InputError(`A ${rows.length}×${columns} board is over the limit of 8×8.`);
  }
  return rows;
}

const groupsOf = (line: string): string[] => line.match(/\p{L}+/gu) ?? [];
const hasLetters = (line: string): boolean => /\p{L}/u.test(line);
const isTile = (letters: string, { hasQu }: Language): boolean =>
  letters.length === 1 || (hasQu && /^qu$/i.test(letters));
const areTiles = (groups: string[], language: Language): boolean =>
  groups.every((group) => isTile(group.trim(), language));

/** Cuts a line at the first kind of gap that gives equal rows. */
function rowsOnOneLine(line: string, language: Language): string[] {
  for (const split of SOFT_ROW_BREAKS) {
    const parts = split(line).filter(hasLetters);
    if (!areTiles(parts, language) && rectangle(parts, language)) return parts;
  }
  const groups = groupsOf(line);
  if (groups.length === 1 || areTiles(groups, language)) return [line];
  checkTiles(line, language);
  return groups;
}

/** Refuses a tile like Th, which would otherwise be split in two: "th e a", or "ThEA". */
function checkTiles(line: string, language: Language): void {
  const groups = groupsOf(line);
  const doubles = groups.filter((group) => !isTile(group, language));
  const inCapitals = line.match(OTHER_TILE_IN_CAPITALS);
  let tile = inCapitals?.[1] ?? inCapitals?.[2];
  if (groups.length > 1 && doubles.every((group) => group.length === 2)) {
    const isRare = doubles.length < groups.length / 2;
    tile = doubles.find((group) => isRare || OTHER_TILE.test(group));
  }
  if (!tile) return;
  const name = tile.charAt(0).toUpperCase() + tile.charAt(1).toLowerCase();
  const qu = language.hasQu ? ", or Qu" : "";
  throw new InputError(`There is no ${name} tile. Each tile is one letter${qu}.`);
}

/** The tiles that a line may mean. In a run of English letters, QU is two tiles or else one. */
function readings(line: string, language: Language): string[] {
  const groups = groupsOf(fold(language, line));
  if (!language.hasQu) return [groups.join("")];
  const withQuTiles = groups.map((group) => group.replaceAll("QU", "Q")).join("");
  return groups.length > 1 && areTiles(groups, language)
    ? [withQuTiles]
    : [groups.join(""), withQuTiles];
}

/**
 * The reading of these lines that makes them equal. If two do, QU is two tiles, so that a board
 * that we print reads back the same. That is unless every one is spelt Qu, or it would be too wide.
 */
function rectangle(lines: string[], language: Language): string[] | undefined {
  const options = lines.map((line) => readings(line, language));
  const widths = (options[0] ?? [])
    .map((row) => row.length)
    .filter((width) => width > 1 && options.every((rows) => rows.some((r) => r.length === width)));
  if (lines.length < 2 || widths.length === 0) return undefined;
  const isQuTile = Math.max(...widths) > LONGEST_SIDE || lines.every((line) => line.includes("Qu"));
  const width = isQuTile ? Math.min(...widths) : Math.max(...widths);
  return options.map((rows) => rows.find((row) => row.length === width) ?? "");
}

function square(line: string, language: Language): string[] | undefined {
  const tiles = readings(line, language).find(
    (each) => each.length > 1 && Math.sqrt(each.length) % 1 === 0,
  );
  return tiles?.match(new RegExp(`.{${Math.sqrt(tiles.length)}}`, "g")) ?? undefined;
}

function fault(lines: string[], language: Language): string {
  const lengths = lines.map((line) => readings(line, language)[0]?.length ?? 0);
  if (lines.length > 1) {
    const cause = new Set(lengths).size > 1 ? "differ in length" : "are too short";
    return `The rows of ${lengths.slice(0, 12).join(", ")} letters ${cause}.`;
  }
  const letters = lengths[0] === 1 ? "1 letter does" : `${lengths[0]} letters do`;
  return `${letters} not make a board. Type a square, or put a space between rows of one length.`;
}
