/** The rules of play. Each move takes a record and gives a new one; the time is passed in. */

import { LONGEST_WORD } from "../fields";
import { newHead } from "../record";
import { ENGLISH, languageOf } from "../words/language";
import { type Board, formatBoard, parseBoard } from "./board";
import { boardOf, type Deal } from "./deal";
import { formatId, type GameId, parseId } from "./id";
import { findPath } from "./paths";
import { type BoggleGame, gameKey, isTimeUp, wordPoints } from "./record";

export type Verdict = "valid" | "repeat" | "short" | "off-board" | "not-a-word";

export function newGame(deal: Deal, words: string[], now: number): BoggleGame {
  const id = formatId(deal);
  return {
    ...newHead("boggle", now),
    key: gameKey(now, id),
    id,
    lexicon: deal.lexicon,
    ...(deal.language !== ENGLISH && { language: deal.language.code }),
    edition: deal.edition,
    board: formatBoard(boardOf(deal)),
    typed: deal.board !== undefined,
    solution: words.join(" "),
    goals: null,
    seconds: deal.seconds,
    elapsed: 0,
    entries: [],
    assisted: false,
    rival: deal.rival ?? null,
    ended: false,
    paused: false,
  };
}

export const rulesOf = (game: BoggleGame): GameId => parseId(game.id, game.lexicon);

export const boardIn = (game: Pick<BoggleGame, "board" | "language">): Board =>
  parseBoard(game.board, languageOf(game.language));

export const solutionOf = ({ solution }: Pick<BoggleGame, "solution">): string[] =>
  solution ? solution.split(" ") : [];

/** The valid words played, overtime included. */
export const foundIn = (game: BoggleGame): Set<string> =>
  new Set(game.entries.filter(({ points }) => points > 0).map(({ word }) => word));

/** The valid words played before time was up. */
export const foundInTime = ({ entries }: BoggleGame): string[] =>
  entries.filter(({ points, overtime }) => points > 0 && !overtime).map(({ word }) => word);

/** The words that a game with no timer still needs. `shown` is the words that may be shown. */
export function wordsLeft(game: BoggleGame, shown: string[]): string[] {
  const found = foundIn(game);
  return (game.required?.split(" ") ?? shown).filter((word) => !found.has(word));
}

export function judge(game: BoggleGame, word: string): Verdict {
  if (word.length < rulesOf(game).min) return "short";
  if (foundIn(game).has(word)) return "repeat";
  if (solutionOf(game).includes(word)) return "valid";
  return findPath(boardIn(game), word) ? "not-a-word" : "off-board";
}

/** Records a word, valid or not, unless it is too short, too long or has been tried before. */
export function play(game: BoggleGame, word: string, now: number): BoggleGame {
  const verdict = judge(game, word);
  if (verdict === "short" || word.length > LONGEST_WORD) return game;
  if (game.entries.some((entry) => entry.word === word)) return game;
  const points = verdict === "valid" ? wordPoints(word) : 0;
  // Entries are merged in order of time, which must hold even if the clock is set back.
  const at = Math.max(now, (game.entries.at(-1)?.at ?? 0) + 1);
  return { ...game, entries: [...game.entries, { word, at, points, overtime: isTimeUp(game) }] };
}

/** The game with any of these words that it lacks. */
export const withWords = (game: BoggleGame, words: string[], now: number): BoggleGame =>
  words.reduce((before, word) => play(before, word, now), game);

export function scoreOf({ entries }: BoggleGame) {
  const score = { regular: 0, overtime: 0, total: 0 };
  for (const { points, overtime } of entries) {
    score[overtime ? "overtime" : "regular"] += points;
    score.total += points;
  }
  return score;
}
