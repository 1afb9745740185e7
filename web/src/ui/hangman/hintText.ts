/** Help in steps: how many words are left, a few letters worth trying, and the best of them. */

import type { Hint } from "../../engine/hangman/guesser";
import { percent, plural } from "../kit/text";

const NUDGED = 3;

/** The letters that may be in the secret, with their chances, highest first. */
export const likeliest = ({ chances }: Hint, most: number) =>
  Object.entries(chances)
    .filter(([, chance]) => chance > 0)
    .sort(([, one], [, other]) => other - one)
    .slice(0, most);

function wordsLeft({ words }: Hint): string {
  const counts = words.map(({ pattern, remaining }) => {
    const fit = `${plural(remaining, "known word")} ${remaining === 1 ? "fits" : "fit"}`;
    return `${remaining ? fit : "No known word fits"}${words[1] ? ` ${pattern}` : ""}.`;
  });
  return counts.join(" ");
}

/** The best letter among others. They are in alphabetical order, which does not give it away. */
function nudge(hint: Hint): string {
  const letters = new Set([hint.letter, ...likeliest(hint, NUDGED).map(([letter]) => letter)]);
  return `Try ${letters.size > 1 ? "one of " : ""}${[...letters].slice(0, NUDGED).sort().join(", ")}.`;
}

const bestGuess = ({ letter, chances }: Hint): string =>
  `The best guess is ${letter}: ${percent(chances[letter] ?? 0)} to hit.`;

export const stepsIn = (hint: Hint): string[] => [wordsLeft(hint), nudge(hint), bestGuess(hint)];
