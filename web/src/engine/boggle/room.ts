/** What the server tells a player of a Boggle room, and the game that a round leaves in history. */

import type { WordGraph } from "../words/graph";
import { boardOf } from "./deal";
import { newGame, play } from "./game";
import { type Dice, parseId } from "./id";
import type { GameRecord, Player } from "./record";
import { playerId } from "./results";
import { solve } from "./solve";

export interface BoggleRoom {
  dice: Dice;
  seconds: number;
  rounds: number;
  lexicon: string;
  round: Countdown | OpenRound | null;
  /** The latest rounds, oldest first. Some may be from an earlier match. */
  results: FinishedRound[];
}

interface Round {
  /** From 1 in each match. */
  number: number;
  /** When it starts, in ms since 1970 by the server's clock. This also tells rounds apart. */
  date: number;
}

interface Countdown extends Round {
  phase: "countdown";
  /** The seconds until the board is shown. */
  left: number;
}

export interface OpenRound extends Round {
  phase: "playing" | "handing_in";
  /** The seconds of play that are left. */
  left: number;
  id: string;
  /** Those of our words that the server has accepted. */
  words: string[];
  /** The seats that have yet to hand in their words. */
  awaited: string[];
}

export interface FinishedRound extends Round {
  id: string;
  /** Their IDs are those of their seats. */
  players: Player[];
}

/** The finished rounds of the latest match. */
export const matchOf = ({ results }: BoggleRoom): FinishedRound[] =>
  results.slice(-(results.at(-1)?.number ?? 0));

/** Each seat's game starts at a different ms, which gives its player an ID of their own. */
const startOf = ({ date }: Round, seat: string): number => date + Number(seat);

/** A round as a game with no words played yet. */
export function gameOf(
  { lexicon, seconds }: BoggleRoom,
  round: OpenRound | FinishedRound,
  seat: string,
  { graph, digest }: { graph: WordGraph; digest: string },
): GameRecord {
  const deal = { ...parseId(round.id, lexicon), seconds, edition: digest };
  return newGame(deal, solve(boardOf(deal), graph, deal.min), startOf(round, seat));
}

/** The game with any of these words that it lacks. */
export const withWords = (game: GameRecord, words: string[], now: number): GameRecord =>
  words.reduce((before, word) => play(before, word, now), game);

/** Our game as it goes into history. A word that reached the server too late is kept as overtime. */
export function finishedGame(game: GameRecord, round: FinishedRound, seat: string): GameRecord {
  const judged = round.players.find(({ id }) => id === seat)?.words ?? [];
  const elapsed = 1000 * game.seconds;
  const entries = withWords(game, judged, game.start + elapsed).entries.map((entry) => ({
    ...entry,
    overtime: entry.points > 0 && !judged.includes(entry.word),
  }));
  const others = round.players
    .filter(({ id }) => id !== seat)
    .map((player) => ({ ...player, id: playerId(startOf(round, player.id)) }));
  return { ...game, entries, elapsed, ...(others.length > 0 && { others }) };
}
