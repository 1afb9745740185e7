/** How far a player is through a list. The records of its games are all that is stored. */

import { outcomeOf, type WordGame } from "../games";
import { isDeleted } from "../record";
import type { InList } from "./link";

const listOf = (game: WordGame): InList | undefined => Object(game).list;

/**
 * The list's game at each place. Places count on when it is played again, so in a list of ten,
 * place 10 is the first word once more.
 */
export function gamesIn(code: string, oldestFirst: WordGame[]): Map<number, WordGame> {
  const games = oldestFirst.filter((game) => listOf(game)?.code === code && !isDeleted(game));
  return new Map(games.map((game) => [listOf(game)?.place ?? 0, game]));
}

/** The place to go on from. */
export function nextPlace(games: Map<number, WordGame>): number {
  const last = Math.max(0, ...games.keys());
  const game = games.get(last);
  return game && outcomeOf(game).isFinished ? last + 1 : last;
}
