/** Compares players on one board. A word that two of them found scores for neither. */

import { hintsIn } from "../help";
import { visible } from "../linkText";
import { grouped } from "../lists";
import { pointsOf } from "./analysis";
import { foundInTime, scoreOf } from "./game";
import type { BoggleGame, Player } from "./record";

/** A player whose list was typed in from paper also has the entries that do not count. */
export type Entrant = Player & { invalid?: string[] };

export interface Standing extends Entrant {
  /** The words that nobody else found, longest first. They alone score. */
  words: string[];
  /** The words that someone else found too, longest first. */
  cancelled: string[];
  points: number;
  /** The points if shared words counted. */
  pointsAlone: number;
}

/** The most characters in a player's name. */
export const LONGEST_NAME = 16;

/** A name as others see it: on one line, with no invisible characters, and not too long. */
export const tidyName = (text: string): string =>
  [...visible(text)].slice(0, LONGEST_NAME).join("").trim();

/** A player's ID comes from the time that their game began, so a link can find that game again. */
export const playerId = (start: number): string => Math.floor(start).toString(36).slice(-5);

/** Our own player in a game. */
export const playerOf = (game: BoggleGame, name: string): Player => ({
  id: playerId(game.start),
  name,
  words: foundInTime(game),
  ...((game.assisted || hintsIn(game) > 0) && { helped: true }),
  ...(game.room && scoreOf(game).overtime > 0 && { late: true }),
});

const longestFirst = (words: Iterable<string>): string[] =>
  [...words].sort().sort((one, other) => other.length - one.length);

/** The players' standings, the winner first. Tied players keep their order. */
export function standingsOf(players: Entrant[]): Standing[] {
  const everyFind = players.flatMap(({ words }) => words);
  const finds = grouped(everyFind, (word) => word);
  const standings = players.map((player) => {
    const found = longestFirst(player.words);
    const words = found.filter((word) => finds.get(word)?.length === 1);
    const cancelled = found.filter((word) => finds.get(word)?.length !== 1);
    return { ...player, words, cancelled, points: pointsOf(words), pointsAlone: pointsOf(found) };
  });
  return standings.sort((one, other) => other.points - one.points);
}

/** The longest word found. Among equals, one that scored beats one that was cancelled. */
export function bestWord(standings: Standing[], mayShow: (word: string) => boolean) {
  const scored = longestFirst(standings.flatMap(({ words }) => words)).find(mayShow);
  const shared = longestFirst(standings.flatMap(({ cancelled }) => cancelled)).find(mayShow);
  return (shared?.length ?? 0) > (scored?.length ?? 0) ? shared : scored;
}

export function missedByAll(players: Player[], solution: string[]): string[] {
  const found = new Set(players.flatMap(({ words }) => words));
  return longestFirst(solution.filter((word) => !found.has(word)));
}

export type Total = Pick<Standing, "id" | "name" | "points">;

/** Each player's points over several rounds, the leader first. */
export function totalsOf(rounds: Player[][]): Total[] {
  const totals = new Map<string, Total>();
  for (const { id, name, points } of rounds.flatMap(standingsOf)) {
    totals.set(id, { id, name, points: points + (totals.get(id)?.points ?? 0) });
  }
  return [...totals.values()].sort((one, other) => other.points - one.points);
}
