/** A jumble card: its front, its back and its ratings, with the keys and tools for them. */

import { signal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { marksOf, suggestRating } from "../../../engine/training/attempt";
import { RATINGS, type Rating } from "../../../engine/training/card";
import { type Outcome, RETIRE, type Turn } from "../../../engine/training/sitting";
import type { Trainer } from "../../../state/trainer";
import { changeSettings, settings } from "../../../storage/settings";
import { Button, IconButton } from "../../kit/Button";
import { type Commands, isOnControl, runCommand, useKeys } from "../../kit/keys";
import { navigate } from "../../shell/router";
import { Answer } from "./Answer";
import { Guide } from "./Guide";
import { Question } from "./Question";
import { Ratings } from "./Ratings";
import { REVIEW } from "./Review";
import { type Played, playedOn, useKeptTurn } from "./reload";
import { tool, UndoButton } from "./tools";

interface Play extends Played {
  dealt: number;
  isHintShown?: boolean;
}

const UNPLAYED: Played = { given: [], hinted: false, took: 0, isTurned: false };

/** What the player has done with the card on show. It starts afresh with each turn. */
export function usePlay(turn: Turn | undefined) {
  const state = useMemo(() => {
    const played = (turn && playedOn.get(turn)) ?? UNPLAYED;
    return signal<Play>({ ...played, dealt: performance.now() - played.took });
  }, [turn]);
  const change = (changes: Partial<Play>) => (state.value = { ...state.value, ...changes });
  const hint = (isHintShown: boolean) =>
    state.value.isTurned || change({ isHintShown, hinted: true });
  return { ...state.value, change, hint };
}

interface Props {
  trainer: Trainer;
  turn: Turn;
  play: ReturnType<typeof usePlay>;
}

export function Jumble({ trainer, turn, play }: Props) {
  const { typeAnswers } = settings.value;
  const { graph } = trainer.lexicon;
  const [isGuideOpen, setGuideOpen] = useState(false);
  const { hinted, isTurned } = play;
  const took = isTurned ? play.took : performance.now() - play.dealt;
  useKeptTurn(trainer, turn, { given: play.given, hinted, took, isTurned });

  // A word that the card hides as offensive is still a word, and is no mistake.
  const counts = (word: string) => turn.words.includes(word) || !graph.has(word);
  const given = typeAnswers ? play.given.filter(counts) : undefined;
  const suggested =
    given && play.isTurned ? suggestRating(turn.words, { ...play, given }) : undefined;
  const turnOver = () => play.change({ isTurned: true, took: performance.now() - play.dealt });
  const toggleTyping = () => changeSettings({ typeAnswers: !typeAnswers });
  const proceed = () => (play.isTurned ? suggested !== undefined && rate(suggested) : turnOver());
  const retire = () => rate(RETIRE.rating, RETIRE);

  function rate(rating: Rating, outcome?: Outcome) {
    if (!play.isTurned) return;
    // Undo brings back typed answers, ready to be rated again. Any other card starts afresh.
    if (!given) playedOn.delete(turn);
    // If the player overrules the suggested rating, the typed words are not logged as evidence.
    const marks = given && rating === suggested ? marksOf(turn.words, given) : undefined;
    trainer.rate(turn, outcome ?? { rating, ...(marks && { marks }) });
  }

  const keys: Commands = {
    ...Object.fromEntries(RATINGS.map((rating) => [rating, () => rate(rating)])),
    h: () => play.hint(!play.isHintShown),
    k: retire,
    u: () => trainer.undo(),
    t: toggleTyping,
    r: () => navigate(REVIEW),
    g: () => setGuideOpen(true),
  };
  const main = { " ": proceed, Enter: proceed };
  useKeys((event) => runCommand(event, isOnControl(event) ? keys : { ...keys, ...main }));

  return (
    <>
      <div class="train-card" aria-live="polite">
        {play.isTurned ? (
          <Answer lexicon={trainer.lexicon} words={turn.words} given={given} />
        ) : (
          <Question
            key={play.dealt}
            graph={graph}
            turn={turn}
            isHintShown={!!play.isHintShown}
            given={typeAnswers ? play.given : undefined}
            onGiven={(words) => play.change({ given: words })}
            onTurn={turnOver}
          />
        )}
      </div>
      {play.isTurned && (
        <Ratings turn={turn} suggested={suggested} onRate={rate} onRetire={retire} />
      )}
      <div class="train-tools">
        <UndoButton trainer={trainer} />
        <IconButton
          icon="bulb"
          label="Show how many words"
          aria-pressed={!!play.isHintShown}
          disabled={play.isTurned}
          {...tool(() => play.hint(!play.isHintShown))}
        />
        <Button kind="quiet" icon="keyboard" aria-pressed={typeAnswers} {...tool(toggleTyping)}>
          Type answers
        </Button>
        <IconButton icon="help" label="Ratings and keys" {...tool(() => setGuideOpen(true))} />
      </div>
      {isGuideOpen && <Guide onClose={() => setGuideOpen(false)} />}
    </>
  );
}
