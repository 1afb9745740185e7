/** The daily games and the streak, worked out from the records and the cards' logs alone. */

import { type GameRecord, outcomeOf } from "./games";
import { dayAt, isDeleted } from "./record";
import { DAY } from "./training/card";
import { ratingsOf, type StoredCard } from "./training/log";
import { type Language, languageOf } from "./words/language";

/** This counts in UTC, where every day has 24 hours. */
export const addDays = (day: string, days: number): string =>
  dayAt(Date.parse(day) + days * DAY, 0);

/** When a day begins for the player. */
export const startOf = (day: string): number => new Date(`${day}T00:00`).getTime();

/** A day's board, puzzle and Wordle. Of several attempts, the first that was finished stands. */
export function dailiesOf(
  day: string,
  oldestFirst: GameRecord[],
  chosen: { name: string; language: Language },
) {
  const games = oldestFirst.filter((game) => !isDeleted(game) && outcomeOf(game).day === day);
  const standing = (fits: (game: GameRecord) => boolean) =>
    games.find((game) => fits(game) && outcomeOf(game).isFinished) ?? games.find(fits);
  return {
    board: standing((game) => game.game === "boggle" && !game.day),
    puzzle: standing(
      (game) => game.game === "boggle" && !!game.day && game.lexicon === chosen.name,
    ),
    wordle: standing(
      (game) => game.game === "wordle" && languageOf(Object(game).language) === chosen.language,
    ),
  };
}

/** Whether a daily game had a move on its own day. Wordle dates only its first and its last. */
export function isOnTime(game: GameRecord): boolean {
  const { day } = outcomeOf(game);
  const moves =
    game.game === "boggle" ? game.entries.map(({ at }) => at) : [game.start, game.changed];
  return !!day && moves.some((time) => dayAt(time, game.zone) === day);
}

/** The days that keep the streak: those with a daily game played on time, or a card rated. */
export const daysKept = (games: GameRecord[], cards: StoredCard[]): string[] => [
  ...games.flatMap((game) => (!isDeleted(game) && isOnTime(game) && outcomeOf(game).day) || []),
  ...ratingsOf(cards).map(({ at }) => dayAt(at)),
];

/** How many days in a row were kept, counting back from `last`. */
export function runUpTo(last: string, kept: Set<string>): number {
  let days = 0;
  while (kept.has(addDays(last, -days))) days++;
  return days;
}
