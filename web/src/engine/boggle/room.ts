/** What the server tells a player of a Boggle room, and our record of each round. */

import type { WordGraph } from "../words/graph";
import { boardOf } from "./deal";
import { newGame, withWords } from "./game";
import { type Dice, parseId } from "./id";
import { type BoggleGame, gameKey, type Player } from "./record";
import { playerId, totalsOf } from "./results";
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

/** Each seat's game starts at a different ms, which gives its player an ID of their own. */
const startOf = ({ date }: Round, seat: string): number => date + Number(seat);

/** The totals of a round's match, up to that round if it has been judged. */
export function totalsAfter({ results }: BoggleRoom, round: Round | undefined) {
  const judged = results.filter(({ date }) => round && date <= round.date);
  const count = (round?.number ?? 0) - (judged.at(-1)?.date === round?.date ? 0 : 1);
  return totalsOf(count > 0 ? judged.slice(-count).map(({ players }) => players) : []);
}

/** The key of our record of a round. */
export const keyOf = (round: OpenRound | FinishedRound, seat: string): string =>
  gameKey(startOf(round, seat), round.id);

/** Our record of a round, with the match's totals so far and no words played yet. */
export function gameOf(
  state: { game: BoggleRoom; you: string; code: string; arrived: number },
  round: OpenRound | FinishedRound,
  { graph, digest }: { graph: WordGraph; digest: string },
): BoggleGame {
  const { game: room, you, code, arrived } = state;
  const { lexicon, seconds, rounds } = room;
  const deal = { ...parseId(round.id, lexicon), seconds, edition: digest };
  const isJudged = "players" in round;
  const totals = totalsAfter(room, round);
  const ends = isJudged ? 0 : Math.round(arrived + 1000 * round.left);
  return {
    ...newGame(deal, solve(boardOf(deal), graph, deal.min), startOf(round, you)),
    room: { code, number: round.number, rounds, ends, isJudged, totals },
  };
}

/** Our game as it goes into history. A word that reached the server too late is kept as overtime. */
export function finishedGame(game: BoggleGame, round: FinishedRound, seat: string): BoggleGame {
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
