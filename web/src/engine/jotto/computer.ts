/** The computer's guesses at the player's word. It is given only the counts, never the word. */

import { seededRandom } from "../boggle/board";
import { type Conflict, conflictIn } from "../guessing/conflicts";
import { bestGuesses } from "../guessing/hints";
import { fitting, positionAfter, spelt } from "../guessing/position";
import { guessesOf, type Turn } from "../guessing/turns";
import type { Vocabulary } from "../guessing/vocabulary";
import type { Strength } from "./duel";

/** A guess and the number of candidates or, if no word fits the counts, their conflict. */
export type Move =
  { guess: string; remaining: number; conflict?: undefined } | { conflict: Conflict };

/** How many counts the weaker players remember, and after how many turns they use them all. */
const MEMORY = { casual: { counts: 2, until: 13 }, keen: { counts: 3, until: 10 } };

/** The same arguments give the same move, so a reload does not change the question. */
export function computerMove(
  vocabulary: Vocabulary,
  turns: Turn[],
  strength: Strength,
  seed: number,
): Move {
  const position = positionAfter(vocabulary, vocabulary.variant, turns);
  const candidates = spelt(position, position.candidates);
  if (candidates.length === 0) return { conflict: conflictIn(vocabulary, turns) };
  let ideas: string[];
  if (strength === "expert") {
    ideas = bestGuesses(position, turns).map(({ word }) => word);
  } else {
    const { counts, until } = MEMORY[strength];
    const remembered = turns.length < until ? turns.slice(-counts) : turns;
    const fresh = spelt(position, fitting(vocabulary, remembered)).filter(
      (word) => vocabulary.everyday.has(word) && !guessesOf(turns).includes(word),
    );
    const pick = fresh[Math.floor(seededRandom(seed + turns.length)() * fresh.length)];
    ideas = pick ? [pick] : candidates;
  }
  const guess = ideas.find(vocabulary.isPolite) ?? ideas[0];
  return { guess: guess as string, remaining: candidates.length };
}
