/** Reads a game that a player types or pastes for a review, such as a shared grid and its guesses. */

import { InputError } from "../errors";
import { fold, languageOf, spells } from "../words/language";
import { puzzleSecret } from "./puzzles";
import { colours, isAllGreen } from "./rules";
import { GAMES, type Rules } from "./variants";

export interface PlayedGame {
  secret: string;
  guesses: string[];
  hard?: boolean;
}

const MOST_GUESSES = 100;

const LINK = /https?:\S+/g;
/** Such as "Wordle 1,234 4/6*", where the star marks hard mode. */
const TITLE = /^.*?\b[1-6X]\/6\b(\*?)/im;
/** Hashtags, scores like "Skill 90/99", and the sentence that shares a game of Jotto. */
const CHATTER = /#\S+|^.*\d\/99.*$|^Anadrome Jotto:.*$/gm;
/** A row of the grid, as squares or as letters like BYBBG. */
const ROW = /[🟩🟧🟨🟦⬛⬜]{4,8}|\b[GYB]{4,8}\b/giu;
const COLOURS: Record<string, string> = {
  "🟩": "G",
  "🟧": "G",
  "🟨": "Y",
  "🟦": "Y",
  "⬛": "B",
  "⬜": "B",
};

/**
 * The game in some text. The secret is `typed`, or the one in our own shared link, or else the last
 * guess. A grid has no letters, so with no guesses beside it, it must be one of the `past` games.
 */
export function readPastedGame(
  rules: Rules,
  text: string,
  typed: string,
  past: PlayedGame[],
): PlayedGame {
  const plain = text.replaceAll("\ufe0f", "").replace(LINK, " ").replace(CHATTER, " ");
  const title = TITLE.exec(plain);
  const body = fold(languageOf(rules.language), plain.replace(TITLE, " "));
  const grid = (body.match(ROW) ?? []).map((row) => row.replace(/./gu, (at) => COLOURS[at] ?? at));
  const guesses = body.replace(ROW, " ").match(/\p{L}+/gu) ?? [];
  const known =
    fold(languageOf(rules.language), typed.trim()) ||
    puzzleSecret(/puzzle=(\w+)/.exec(text)?.[1] ?? "");
  const gridOf = (game: PlayedGame) => game.guesses.map((guess) => colours(guess, game.secret));

  if (grid.length && !guesses.length) {
    const own = past.findLast((game) => game.secret === known && `${gridOf(game)}` === `${grid}`);
    if (own) return own;
    throw new InputError("A grid has no letters. Type your guesses under it.");
  }
  if (grid.length && grid.length !== guesses.length) {
    throw new InputError(`Type one guess for each row: the grid has ${grid.length}.`);
  }
  if (grid.length && !isAllGreen(grid.at(-1) ?? "") && !known) {
    throw new InputError("The last row is not all green, so enter the secret too.");
  }
  const game = { secret: known ?? guesses.at(-1) ?? "", guesses };
  const fault = faultIn(rules, game);
  if (fault) throw new InputError(fault);
  const wrong = grid.findIndex((row, at) => row !== gridOf(game)[at]);
  if (wrong >= 0) {
    const cause = `Row ${wrong + 1} is not what ${guesses[wrong]} earns if the word is ${game.secret}.`;
    throw new InputError(`${cause} Check the guesses and the secret.`);
  }
  return title ? { ...game, hard: title[1] === "*" } : game;
}

/** Why a game cannot be reviewed, or undefined if it can. */
export function faultIn(rules: Rules, { secret, guesses }: PlayedGame): string | undefined {
  const length = GAMES[rules.game].lengths.find((each) => each === guesses[0]?.length) ?? 5;
  const isWord = (word: string) =>
    word.length === length && spells(languageOf(rules.language), word);
  const odd = [...guesses, secret].find((word) => !isWord(word));
  const late = guesses.includes(secret) && guesses[guesses.indexOf(secret) + 1];
  if (guesses.length === 0) return "Enter at least one guess.";
  if (guesses.length > MOST_GUESSES) return `A review takes at most ${MOST_GUESSES} guesses.`;
  if (odd !== undefined) return `${odd} is not a word of ${length} letters.`;
  return late ? `${late} comes after the winning guess. End with ${secret}.` : undefined;
}
