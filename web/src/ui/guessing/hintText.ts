/** The words of the three steps of help: how many are left, a letter to try, and the best guess. */

import type { Hint } from "../../engine/guessing/hints";
import { type Progress, turnsIn } from "../../engine/guessing/progress";
import { variantOf } from "../../engine/guessing/variants";
import { percent, plural } from "../kit/text";
import { coach } from "./coach";

export const wordsLeft = ({ candidates, unlikely }: Hint): string =>
  `${plural(candidates.length, unlikely.length ? "likely word" : "word")} left`;

export function nudge({ letter, candidates }: Hint): string {
  if (!letter) return `The likeliest word starts with ${candidates[0]?.[0]}.`;
  return `Try a word with ${letter.name}. The chance that it is there is ${percent(letter.chance)}.`;
}

function bestGuess({ everyday, guesses }: Hint): string {
  const best = guesses[0]?.word;
  if (!everyday[0] || everyday[0] === best) return `Try ${best}.`;
  return `Try ${everyday[0]}. The best of all is a rarer word, ${best}.`;
}

export async function hintsFor(game: Progress): Promise<string[]> {
  const { hint } = await coach(game)("answer", variantOf(game), turnsIn(game));
  if (!hint) return ["No word on our list fits, so it may be a name or a new word."];
  return [`${wordsLeft(hint)}.`, nudge(hint), bestGuess(hint)];
}
