/** A game as it is stored: plain data that needs no lexicon to be scored or played on. */

import type { Grade } from "../grades";

interface PlayedWord {
  word: string;
  /** When it was played, in ms since 1970. */
  at: number;
  /** What it scored, or 0 if it was invalid. */
  points: number;
  overtime: boolean;
}

/** Someone who played a board, with the valid words that they found in time. */
export interface Player {
  /** Tells apart two players of one name. */
  id: string;
  name: string;
  words: string[];
}

/** The points on a board in words of each grade or easier, so S is the board's total. */
export type Goals = Record<Grade, number>;

export interface GameRecord {
  /** Identifies this game in every tab and backup. A replay of the board has another key. */
  key: string;
  /** Such as N3E0. */
  id: string;
  /** The lexicon's name, and the hash of its edition ("" if unknown). */
  lexicon: string;
  edition: string;
  /** The tiles by rows, with Q for Qu, and "/" between the rows unless the board is square. */
  board: string;
  /** Whether the board was typed in, and not rolled from the ID's seed. */
  typed: boolean;
  /** Every word on the board, with spaces between. Null if the game came with no such list. */
  solution: string | null;
  /** Null until the lexicon's grades have loaded. */
  goals: Goals | null;
  /** When it began, in ms since 1970. */
  start: number;
  /** The timer's length, or 0 for no timer. */
  seconds: number;
  /** The time played, in ms, without pauses. */
  elapsed: number;
  /** In the order played, each word once. */
  entries: PlayedWord[];
  /** Whether the player saw the heatmap, or the possible words before time was up. */
  assisted: boolean;
  /** The sender's score, from a link that has a score and no words. */
  rival: number | null;
  /**
   * Whether it ended without its timer: the player finished it, or found every word. A game from
   * the first release has no such field.
   */
  ended?: boolean;
  /** Whether the player left it paused. */
  paused?: boolean;
  /** The other players of this board, from links or a room. */
  others?: Player[];
}

export const gameKey = (start: number, id: string): string => `${start}-${id}`;

export const LONGEST_WORD = 64;

const POINTS = [0, 0, 0, 1, 1, 2, 3, 5];

export const wordPoints = (word: string): number => POINTS[word.length] ?? 11;

/** Merges two copies of a game, such as two tabs hold, and loses nothing from either. */
export function mergeGames(one: GameRecord, other: GameRecord): GameRecord {
  const first = new Map<string, PlayedWord>();
  for (const entry of [...one.entries, ...other.entries].sort((a, b) => a.at - b.at)) {
    if (!first.has(entry.word)) first.set(entry.word, entry);
  }
  const others = mergePlayers(one.others, other.others);
  const { paused } = other.elapsed >= one.elapsed ? other : one;
  return {
    ...one,
    ...(paused !== undefined && { paused }),
    ...(other.ended && { ended: true }),
    ...(others.length > 0 && { others }),
    solution: one.solution ?? other.solution,
    goals: one.goals ?? other.goals,
    elapsed: Math.max(one.elapsed, other.elapsed),
    entries: [...first.values()],
    assisted: one.assisted || other.assisted,
    rival: other.rival ?? one.rival,
  };
}

/** Each player once. Someone who shared in mid-game and again at the end keeps the longer list. */
export function mergePlayers(some: Player[] = [], more: Player[] = []): Player[] {
  const players = new Map<string, Player>();
  for (const player of [...some, ...more]) {
    const known = players.get(player.id);
    if (!known || player.words.length > known.words.length) players.set(player.id, player);
  }
  return [...players.values()];
}
