/** How a player is getting on: personal bests, and the trend. */

import type { Grade } from "../grades";
import { sum } from "../lists";
import { counted } from "../record";
import { type Language, languageOf } from "../words/language";
import { goalPercent } from "./analysis";
import { formatSeconds } from "./clock";
import { foundInTime, rulesOf, scoreOf } from "./game";
import { BOGGLE, type BoggleGame, isBlank } from "./record";

/** Languages score differently and share some spellings, so their games are never mixed. */
export const gamesIn = (language: Language, games: BoggleGame[]): BoggleGame[] =>
  games.filter((game) => languageOf(game.language) === language);

/** The games that count toward bests, Stats and the coach, newest first. */
export function firstAttempts(newestFirst: BoggleGame[]): BoggleGame[] {
  const attempts = newestFirst.filter((game) => !isBlank(game)).reverse();
  return counted(attempts, BOGGLE.outcome)
    .reverse()
    .filter(({ entries }) => entries.some(isInTime));
}

const isInTime = ({ overtime }: { overtime: boolean }) => !overtime;

/** Those games as they stood when time was up, since a later word may have been read in Possible. */
export const countedGames = (newestFirst: BoggleGame[]): BoggleGame[] =>
  firstAttempts(newestFirst).map((game) => ({ ...game, entries: game.entries.filter(isInTime) }));

export type Bests = NonNullable<ReturnType<typeof marksOf>>;
export type Best = Bests["points"];

/** Only games of one kind can be compared. */
function kindOf(game: BoggleGame): string {
  const { dice, min } = rulesOf(game);
  const board = game.typed ? "Typed board" : `${dice.charAt(0).toUpperCase()}${dice.slice(1)} dice`;
  return `${board}, ${min}+ letters, ${game.seconds ? formatSeconds(game.seconds) : "no timer"}`;
}

/** The bests of each kind. Given newest first, a tie goes to the older game. */
export function bestsOf(games: BoggleGame[]): Map<string, Bests> {
  const bests = new Map<string, Bests>();
  for (const game of games) {
    const marks = marksOf(game);
    if (!marks) continue;
    const kind = kindOf(game);
    const held = bests.get(kind) ?? marks;
    bests.set(kind, {
      points: higher(held.points, marks.points),
      words: higher(held.words, marks.words),
      share: higher(held.share, marks.share),
      letters: higher(held.letters, marks.letters),
    });
  }
  return bests;
}

const higher = <Mark extends Best>(held: Mark, mark: Mark): Mark =>
  mark.value >= held.value ? mark : held;

/** A game's mark in each measure. Only words played in time count. */
function marksOf(game: BoggleGame) {
  const words = foundInTime(game);
  if (words.length === 0) return undefined;
  const points = scoreOf(game).regular;
  const word = words.reduce((longest, next) => (next.length > longest.length ? next : longest));
  return {
    points: { value: points, game },
    words: { value: words.length, game },
    /** The share of all the board's points, from 0 to 100. */
    share: { value: game.goals?.S ? Math.round((100 * points) / game.goals.S) : 0, game },
    letters: { value: word.length, word, game },
  };
}

export const AVERAGED_GAMES = 10;

/** Each game that has a goal, oldest first, with its percentage of it and the running average. */
export function trend(newestFirst: BoggleGame[], grade: Grade) {
  const points = newestFirst.toReversed().flatMap((game) => {
    const percent = goalPercent(game, grade);
    return percent === null ? [] : [{ game, percent }];
  });
  return points.map((point, place) => {
    const run = points.slice(Math.max(0, place + 1 - AVERAGED_GAMES), place + 1);
    return { ...point, average: sum(run.map(({ percent }) => percent)) / run.length };
  });
}
