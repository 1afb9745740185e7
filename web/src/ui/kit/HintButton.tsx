import type { ComponentChildren } from "preact";
import { type Helped, nextStep } from "../../engine/help";
import { Help } from "./Help";
import { Pending } from "./Trouble";
import { useAnswer } from "./useAsync";

const LABELS = ["Count the words", "Give me a nudge", "Show the best guess"];

/** The steps of help in Wordle, Jotto and Hangman, given what each one tells. */
export const stepsOf = (told: ComponentChildren[]) =>
  told.map((each, at) => [LABELS[at] as string, each] as const);

interface Props {
  game: Helped & { guesses: string[]; day?: string };
  /** Asks the game's coach what each step tells now. */
  ask: () => Promise<string[]>;
  onHelp: (help: Helped) => void;
}

/** Help in a game that is played here. Each guess begins the steps again. */
export function HintButton({ game, ask, onHelp }: Props) {
  const turn = game.guesses.length;
  const taken = game.help?.[turn] ?? 0;
  const told = useAnswer(async () => (taken ? ask() : undefined), [game.guesses, taken > 0]);
  const steps = stepsOf(told.fresh ?? [<Pending key="" {...told} />]);
  const onStep = () => onHelp(nextStep(game, turn));
  return <Help steps={steps} taken={taken} onStep={onStep} isDaily={!!game.day} />;
}
