/** Help in steps: how many words are left, a few letters worth trying, and the best of them. */

import type { Hint } from "../../engine/hangman/guesser";
import { positionOf } from "../../engine/hangman/match";
import { roundOf, type Solo } from "../../engine/hangman/solo";
import { type Helped, nextStep } from "../../engine/help";
import { languageOf } from "../../engine/words/language";
import { Loading } from "../kit/Empty";
import { Help } from "../kit/Help";
import { Trouble } from "../kit/Trouble";
import { percent, plural } from "../kit/text";
import { useAnswer } from "../kit/useAsync";
import { askHint } from "./coach";

const NUDGED = 3;

/** The letters that may be in the secret, with their chances, highest first. */
export const likeliest = ({ chances }: Hint) =>
  Object.entries(chances)
    .filter(([, chance]) => chance > 0)
    .sort(([, one], [, other]) => other - one);

function wordsLeft({ words }: Hint): string {
  const counts = words.map(({ pattern, remaining }) => {
    const fit = `${plural(remaining, "known word")} ${remaining === 1 ? "fits" : "fit"}`;
    return `${remaining ? fit : "No known word fits"}${words[1] ? ` ${pattern}` : ""}.`;
  });
  return counts.join(" ");
}

/** The best letter among others. They are in alphabetical order, which does not give it away. */
function nudge(hint: Hint): string {
  const letters = new Set([hint.letter, ...likeliest(hint).map(([letter]) => letter)]);
  return `Try ${letters.size > 1 ? "one of " : ""}${[...letters].slice(0, NUDGED).sort().join(", ")}.`;
}

const bestGuess = ({ letter, chances }: Hint): string =>
  `The best guess is ${letter}: ${percent(chances[letter] ?? 0)} to hit.`;

export const STEPS = [
  ["Count the words", wordsLeft],
  ["Give me a nudge", nudge],
  ["Show the best guess", bestGuess],
] as const;

/** The Hint button of a game alone. Each guess begins the steps again. */
export function PlayHelp({ game, onHelp }: { game: Solo; onHelp: (help: Helped) => void }) {
  const round = roundOf(game);
  const [position, lives] = [positionOf(round), round.lives];
  const taken = game.help?.[game.guesses.length] ?? 0;
  const ask = async () => (taken ? askHint(languageOf(game.language), position, lives) : undefined);
  const { fresh: hint, error, retry } = useAnswer(ask, [position, taken > 0]);
  const waiting = error ? <Trouble error={error} onRetry={retry} /> : <Loading>Thinking…</Loading>;
  return (
    <Help
      steps={hint ? STEPS.map(([label, tell]) => [label, tell(hint)]) : [["", waiting]]}
      taken={taken}
      onStep={() => onHelp(nextStep(game, game.guesses.length))}
    />
  );
}
