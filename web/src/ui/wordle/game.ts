/** A game of Wordle as it is stored, and what can be read off it. */

import type { KeyMark } from "../games/Keyboard";
import type { Progress, Turn } from "../guessing/calls";
import { areTurns, coloursOf, isWord, MEANINGS, TONES } from "../guessing/turns";

export const LIMIT = 6;

export interface WordleGame extends Progress<string> {
  /** Its key in the history. A day's puzzle, or a link's, counts only once. */
  id: string;
  puzzle: string;
  hard: boolean;
  day?: string;
}

export type Source = { kind: "random" } | { kind: "daily" } | { kind: "shared"; puzzle: string };

/** The player's own date, as YYYY-MM-DD. */
export function today(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The stored game, if it is sound and is the one that `source` asks for. */
export function revive(source: Source, stored: unknown): WordleGame | null {
  const game = stored as WordleGame | undefined;
  const isSound =
    typeof game?.id === "string" &&
    typeof game.puzzle === "string" &&
    areTurns("wordle", game.turns) &&
    (game.secret === null ? game.turns.length < LIMIT : isWord(game.secret)) &&
    game.turns.length <= LIMIT &&
    game.won === (game.turns.at(-1)?.guess === game.secret) &&
    typeof game.hard === "boolean" &&
    typeof (game.day ?? "") === "string";
  if (!isSound || (source.kind === "daily" && game.day !== today())) return null;
  return source.kind === "shared" && game.puzzle !== source.puzzle ? null : game;
}

/** Each letter's best colour so far. */
export function keyMarks(turns: Turn<string>[]): Record<string, KeyMark> {
  const marks: Record<string, KeyMark> = {};
  for (const colour of coloursOf("BYG")) {
    const letters = turns.flatMap(({ guess, reply }) =>
      [...guess].filter((_, at) => reply[at] === colour),
    );
    for (const letter of letters) marks[letter] = { tone: TONES[colour], label: MEANINGS[colour] };
  }
  return marks;
}

/** The result as squares, which give nothing away. */
export function resultText({ turns, won, hard, day }: WordleGame, colourBlind: boolean): string {
  const squares = colourBlind ? { G: "🟧", Y: "🟦", B: "⬛" } : { G: "🟩", Y: "🟨", B: "⬛" };
  const score = `${won ? turns.length : "X"}/${LIMIT}${hard ? "*" : ""}`;
  const rows = turns.map(({ reply }) => reply.replace(/./g, (colour) => squares[colour as "G"]));
  return [["Anadrome Wordle", day, score].filter(Boolean).join(" "), "", ...rows].join("\n");
}
