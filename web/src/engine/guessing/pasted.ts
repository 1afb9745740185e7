/** Reads a game that a player types or pastes for a review, such as a shared grid and its guesses. */

import { InputError } from "../errors";
import { fold, languageOf, spells } from "../words/language";
import { linkedSecret } from "./puzzles";
import { colours, isAllGreen } from "./rules";
import { GAMES, type Rules, variantOf } from "./variants";

export interface PlayedGame {
  secret: string;
  guesses: string[];
  hard?: boolean;
}

const MOST_GUESSES = 100;

/** Orange and blue are for high contrast, and some games show a miss in red. */
export const SQUARES = { G: "🟩🟧🟢", Y: "🟨🟦🟡", B: "⬛⬜⚫⚪◼◻◾◽🟥🔴" };
const SQUARE = `[${Object.values(SQUARES).join("")}]`;
/** Slack and Discord copy a square as its name, like :large_green_square:. */
const NAME = /:(?:large_)?(green|orange|yellow|blue|black|white|red)_(?:large_)?square:/g;
const NAMED: Record<string, string> = { green: "🟩", orange: "🟩", yellow: "🟨", blue: "🟨" };
/** Links, hashtags, a bot's name and scores like "Skill 90/99", and our own share of Jotto. */
const CHATTER = /https?:\S+|#\S+|\bWordleBot\b|^.*\d\/99.*$|^Anadrome Jotto:.*$/gim;
/** Such as "Wordle 1,234 4/6*". An X marks a lost game, and a star marks hard mode. */
const TITLE = /^.*?\b([1-9X])\/\d\b(\*?)/im;

const wordsOf = (text: string): string[] => text.match(/\d*\p{L}[\p{L}\d]*/gu) ?? [];

const colourOf = (mark: string): string =>
  Object.entries(SQUARES).find(([, marks]) => marks.includes(mark))?.[0] ?? mark;

/** The length that most of the words have, among those that the game allows. */
function lengthOf(rules: Rules, words: string[]): number {
  const count = (length: number) => words.filter((word) => [...word].length === length).length;
  const lengths = [variantOf(rules).length, ...GAMES[rules.game].lengths];
  return lengths.reduce((best, length) => (count(length) > count(best) ? length : best));
}

/** The grid's rows as colours, the words beside them, and what the title says. */
function partsOf(rules: Rules, text: string) {
  const squared = text.replace(NAME, (_, name) => NAMED[name] ?? "⬛").replaceAll("\ufe0f", "");
  const plain = fold(languageOf(rules.language), squared.replace(CHATTER, " "));
  const [, score, star] = TITLE.exec(plain) ?? [];
  const untitled = plain.replace(TITLE, " ");
  const runs = untitled.match(RegExp(`${SQUARE}+`, "gu")) ?? [];
  const length = lengthOf(rules, [...wordsOf(untitled), ...runs]);
  const row = RegExp(`(?:${SQUARE} ?){${length}}|\\b[GYB]{${length}}\\b`, "gu");
  // A title may be in any language, so a line above the grid is one unless it holds only guesses.
  const lines = untitled.split("\n");
  const top = lines.findIndex((line) => line.match(row));
  const holdsGuesses = (line: string) => wordsOf(line).every((word) => word.length === length);
  const body = lines.filter((line, at) => at >= top || holdsGuesses(line)).join("\n");
  const grid = (body.match(row) ?? []).map((each) =>
    each.replaceAll(" ", "").replace(/./gu, colourOf),
  );
  const hard = score === undefined ? undefined : star === "*";
  return { grid, guesses: wordsOf(body.replace(row, " ")), isLost: score === "X", hard, length };
}

/**
 * The game in some text. The secret is `typed`, or the one in our own shared link, or else the last
 * guess. A grid has no letters, so with no guesses beside it, it must be one of the `past` games.
 */
export function readPastedGame(rules: Rules, text: string, typed: string, past: PlayedGame[]) {
  const { grid, guesses, isLost, hard, length } = partsOf(rules, text);
  const linked = linkedSecret(/puzzle=([\w-]+)/.exec(text)?.[1] ?? "");
  const known = fold(languageOf(rules.language), typed.trim()) || linked;
  const gridOf = (game: PlayedGame) => game.guesses.map((guess) => colours(guess, game.secret));

  if (grid.length && !guesses.length) {
    const own = past.findLast((game) => game.secret === known && `${gridOf(game)}` === `${grid}`);
    if (own) return own;
    throw new InputError("A grid has no letters. Type your guesses under it.");
  }
  const game: PlayedGame = { secret: known ?? guesses.at(-1) ?? "", guesses };
  const fault = faultIn({ ...rules, length }, game);
  if (fault) throw new InputError(fault);
  if (grid.length && grid.length !== guesses.length) {
    throw new InputError(`Type one guess for each row: the grid has ${grid.length}.`);
  }
  if (!known && (isLost || !isAllGreen(grid.at(-1) ?? "G"))) {
    throw new InputError("The last guess did not win, so enter the secret too.");
  }
  const wrong = grid.findIndex((row, at) => row !== gridOf(game)[at]);
  if (wrong >= 0) {
    const cause = `Row ${wrong + 1} is not what ${guesses[wrong]} earns if the word is ${game.secret}.`;
    throw new InputError(`${cause} Check the guesses and the secret.`);
  }
  return hard === undefined ? game : { ...game, hard };
}

/** Why a game cannot be reviewed, or undefined if it can. */
export function faultIn(rules: Rules, { secret, guesses }: PlayedGame): string | undefined {
  const [length, language] = [lengthOf(rules, guesses), languageOf(rules.language)];
  const odd = [...guesses, secret].find((word) => word.length !== length);
  const foreign = [...guesses, secret].find((word) => !spells(language, word));
  const late = guesses.includes(secret) && guesses[guesses.indexOf(secret) + 1];
  if (guesses.length === 0) return "Enter at least one guess.";
  if (guesses.length > MOST_GUESSES) return `A review takes at most ${MOST_GUESSES} guesses.`;
  if (odd !== undefined) return `${odd} is not a word of ${length} letters.`;
  if (foreign) return `${foreign} is not a word in ${language.name}.`;
  return late ? `${late} comes after the winning guess. End with ${secret}.` : undefined;
}
