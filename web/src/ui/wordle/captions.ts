/** The name, key colours and shared text of a game of Wordle. */

import { isFound, turnsIn } from "../../engine/guessing/progress";
import { coloursOf, type Turn } from "../../engine/guessing/turns";
import { variantName, variantOf } from "../../engine/guessing/variants";
import type { WordleGame } from "../../engine/wordle/game";
import { MEANINGS, TONES } from "../guessing/captions";
import type { KeyMark } from "../kit/Keyboard";
import { withHints } from "../kit/text";

/** Each letter's best colour so far. The better colours come later, and overwrite the worse. */
export function keyMarks(turns: Turn<string>[]): Record<string, KeyMark> {
  const tiles = turns.flatMap(({ guess, reply }) =>
    coloursOf(reply).map((colour, at) => ({ letter: guess[at], colour })),
  );
  tiles.sort((one, other) => "BYG".indexOf(one.colour) - "BYG".indexOf(other.colour));
  return Object.fromEntries(
    tiles.map(({ letter, colour }) => [letter, { tone: TONES[colour], label: MEANINGS[colour] }]),
  );
}

export function nameOf({ day, shared }: WordleGame): string {
  if (!day) return shared ? "A shared word" : "A random word";
  const date = new Date(`${day}T12:00`).toLocaleDateString([], { day: "numeric", month: "long" });
  return `The word for ${date}`;
}

/** Like "4/6", or "X/6" for a loss. */
export const scoreOf = (game: WordleGame): string =>
  `${isFound(game) ? game.guesses.length : "X"}/${game.evil ? "∞" : variantOf(game).limit}`;

/** The result as coloured squares, to share without showing the letters. */
export function resultText(game: WordleGame, colourBlind: boolean): string {
  const [turns, { hard, day }] = [turnsIn<string>(game), game];
  const squares = colourBlind ? { G: "🟧", Y: "🟦", B: "⬛" } : { G: "🟩", Y: "🟨", B: "⬛" };
  const score = scoreOf(game) + (hard ? "*" : "");
  const rows = turns.map(({ reply }) => reply.replace(/./g, (colour) => squares[colour as "G"]));
  const title = [
    "Anadrome Wordle",
    variantName(game) && `(${variantName(game)})`,
    day,
    score,
    withHints(game),
  ];
  return [title.filter(Boolean).join(" "), "", ...rows].join("\n");
}
