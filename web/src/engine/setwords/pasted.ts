/**
 * Reads a list of secrets and clues, as people type or paste it.
 *
 *     list   = [heading] row...            a row ends at a line break that is not within quotes
 *     row    = [mark] (entry, entry... | secret, clue)
 *     entry  = secret | secret: clue | secret - clue | secret = clue | secret (clue)
 *     mark   = a number or a bullet, such as 1. or 2) or •
 *
 * Tabs, commas or semicolons separate a row's cells. In a spreadsheet the cells are a secret and its
 * clue, and elsewhere each is an entry. The text counts as a spreadsheet if it has tabs or column
 * names, or if most rows have several words in their second cell. A heading names the columns, or
 * ends in a colon, or stands above item 1 of a numbered list.
 */

import { GAMES } from "../guessing/variants";
import { isPhrase, isSecret, LONGEST, letterCount, tidied } from "../hangman/pattern";
import { visible } from "../linkText";
import { fold, type Language } from "../words/language";
import { type Entry, LONGEST_CLUE } from "./link";

const { lengths } = GAMES.wordle;

export const SET_GAMES = {
  wordle: { least: Math.min(...lengths), most: Math.max(...lengths), takesPhrases: false },
  hangman: { least: 2, most: LONGEST, takesPhrases: true },
};

export type SetGame = keyof typeof SET_GAMES;

const MARK = /^\s*(?:\(?\d+(?:[.):]|\s+-(?=\s)|(?=\s))|[-–—*•◦▪·●#\p{Co}])\s*/u;
const ENTRY = /^(.*?)(?:(?:[:=–—]|-\s|\s-$)(.*)|\((.*)\))?$/;
/** A line of numbered words, as from a worksheet in columns: 1. cat 2. dog */
const NUMBERED_RUN = /^(?:\d+[.)][\p{L}'’ \t-]+){2,}$/gmu;
const SECRET_NAME =
  /^((spelling )?word|term|secret|answer|phrase|palabra|mot|wort|wörter|parol[ae]|palavra|woord|słow[oa]|слов[оа])s?$/i;
const CLUE_NAME =
  /^(clue|hint|definition|meaning|sentence|example|pista|definición|indice|définition|hinweis|indizio|dica|podpowiedź|подсказка|определение)s?$/i;
const COLUMN_NAMES = [SECRET_NAME, CLUE_NAME, /^(no\.|numbers?)$/i];

/** The entries as they were typed, and the heading if the list has one. */
export function readList(pasted: string): { heading?: string; entries: Entry[] } {
  const text = pasted.replace(NUMBERED_RUN, (line) => line.replace(/\s(?=\d)/g, "\n"));
  const separator = separatorOf(text);
  const all = rowsOf(text, separator);
  const heading = all.length > 1 && isHeading(all) ? all[0]?.map(visible) : undefined;
  const rows = all.slice(heading ? 1 : 0);
  const column = (name: RegExp) => heading?.findIndex((cell) => name.test(cell)) ?? -1;
  if (column(CLUE_NAME) >= 0 && column(CLUE_NAME) < column(SECRET_NAME))
    for (const row of rows) row.unshift(...row.splice(-1));
  const wordy = rows.filter(([, second = ""]) => /\p{L} \p{L}/u.test(entryOf(second).secret));
  const isSpreadsheet =
    !!heading?.[1] ||
    (separator === "\t" && rows[0]?.length === 2) ||
    (rows.length > 1 && (separator === "\t" || 2 * wordy.length >= rows.length));
  const entries = rows.flatMap(([first = "", ...rest]) => {
    if (!visible(first) && !isSpreadsheet) return rest.map(entryOf);
    const more = rest.join(separator === "\t" ? ", " : separator);
    if (isSpreadsheet && !hasClue(first))
      return { ...entryOf(first), clue: visible(more) || undefined };
    const isSplitClue = hasClue(first) && !first.endsWith(")") && !rest.every(hasClue);
    return isSplitClue ? entryOf(first + separator + more) : [first, ...rest].map(entryOf);
  });
  return { heading: heading?.join(", "), entries };
}

/** A tab, or else the ; or , that follows more lines' first words, or else that is in more lines. */
function separatorOf(text: string): string {
  if (text.includes("\t")) return "\t";
  const count = (start: string) => text.match(new RegExp(`^${start}`, "gmu"))?.length ?? 0;
  const semicolonsLead = (after: string) => count(`${after};`) - count(`${after},`);
  return (semicolonsLead("[\\p{L}\\d.) ]*") || semicolonsLead(".*")) >= 0 ? ";" : ",";
}

/** The cells of each row. A separator within quotes or brackets does not end a cell. */
function rowsOf(text: string, separator: string): string[][] {
  const quoted = '"((?:[^"]|"")*)" *';
  const plain = String.raw`((?:\([^()\n]*\)|[^${separator}\n])*)`;
  const cells = new RegExp(`(?: ?${quoted}|${plain})(${separator}|\n|$)`, "g");
  const rows: string[][] = [[]];
  for (const [, inQuotes, bare = "", end] of text.replace(/\r\n?/g, "\n").matchAll(cells)) {
    rows.at(-1)?.push(inQuotes?.replaceAll('""', '"') ?? bare);
    if (end === "\n") rows.push([]);
  }
  return rows.map(trimmed).filter((row) => row.length);
}

/** A row less a first cell that only numbers it, and less any later cells that are empty. */
function trimmed([first = "", ...others]: string[]): string[] {
  const rest = others.filter(visible);
  if (!rest.length) return [first].filter(visible);
  const isMark = visible(first) && !`${visible(first)} `.replace(MARK, "");
  return isMark ? rest : [first, ...rest];
}

/** WORD may well be on a spelling list, so on its own it is a heading only if written "Word". */
function isHeading([cells = [], next = []]: string[][]): boolean {
  const [first = "", second] = cells.map(visible);
  const isTitle = !MARK.test(first) && /^\(?1[.)]/.test(visible(next[0] ?? ""));
  if (isTitle || (!second && first.endsWith(":"))) return true;
  const isNames = cells.every((cell) => COLUMN_NAMES.some((name) => name.test(visible(cell))));
  return isNames && (!!second || /^\p{Lu}\p{Ll}/u.test(first));
}

function entryOf(text: string): Entry {
  const [, secret = "", after, inBrackets] = visible(text).replace(MARK, "").match(ENTRY) ?? [];
  return { secret: secret.trim(), clue: (after ?? inBrackets)?.trim() || undefined };
}

const hasClue = (text: string): boolean => !!entryOf(text).clue;

/** Why an entry does not suit a game, if it does not. */
export function faultOf({ secret: typed, clue = "" }: Entry, game: SetGame, language: Language) {
  const { least, most, takesPhrases } = SET_GAMES[game];
  const secret = fold(language, tidied(typed));
  const stray = [...secret].find((each) => !`${language.alphabet} -'`.includes(each));
  if (stray) return `“${stray}” is not a letter in ${language.name}.`;
  if (isPhrase(secret) && !takesPhrases) return "It must be one word, of letters only.";
  if (letterCount(secret) < least) return `It needs ${least} letters or more.`;
  const length = Math.max(secret.length, tidied(typed).length);
  if (length > most) return `It has ${length} characters, and the most is ${most}.`;
  if (!isSecret(secret, language)) return "A hyphen or an apostrophe is out of place.";
  if ([...clue].length > LONGEST_CLUE) return `Its clue has over ${LONGEST_CLUE} characters.`;
}
