/** Help in three steps: how many words are left, a letter worth trying, and the best guess. */

import type { Hint } from "../../engine/guessing/hints";
import { type Progress, turnsIn } from "../../engine/guessing/progress";
import { variantOf } from "../../engine/guessing/variants";
import { type Helped, nextStep } from "../../engine/help";
import { Loading } from "../kit/Empty";
import { Help } from "../kit/Help";
import { Trouble } from "../kit/Trouble";
import { percent, plural } from "../kit/text";
import { useAnswer } from "../kit/useAsync";
import { coach } from "./coach";

export const LABELS = ["Count the words", "Show a letter to try", "Show the best guess"] as const;

export const wordsLeft = ({ candidates, unlikely }: Hint): string =>
  `${plural(candidates.length, unlikely.length ? "likely word" : "word")} left`;

export function nudge({ letter, candidates }: Hint): string {
  if (!letter) return `The likeliest word starts with ${candidates[0]?.[0]}.`;
  return `Try a word with ${letter.name}. The chance that it is there is ${percent(letter.chance)}.`;
}

function bestMove({ everyday, guesses }: Hint): string {
  const best = guesses[0]?.word;
  if (!everyday[0] || everyday[0] === best) return `Try ${best}.`;
  return `Try ${everyday[0]}. The best of all is a rarer word, ${best}.`;
}

/** The button for help in a game that is played here. The record keeps the steps of each turn. */
export function HintButton({ game, onHelp }: { game: Progress; onHelp: (help: Helped) => void }) {
  const [rules, turns] = [variantOf(game), turnsIn(game)];
  const taken = game.help?.[turns.length] ?? 0;
  const ask = async () => (taken ? coach(rules)("advise", rules, turns) : undefined);
  const { fresh, error, retry } = useAnswer(ask, [rules, turns, taken > 0]);
  const hint = fresh?.hint;
  const told = hint
    ? [`${wordsLeft(hint)}.`, nudge(hint), bestMove(hint)]
    : fresh
      ? ["No word on our list fits, so it may be a name or a new word."]
      : [error ? <Trouble key="" error={error} onRetry={retry} /> : <Loading key="" />];
  const steps = told.map((each, at) => [LABELS[at] as string, each] as const);
  const onStep = () => onHelp(nextStep(game, turns.length));
  return <Help steps={steps} taken={taken} onStep={onStep} isDaily={!!Object(game).day} />;
}
