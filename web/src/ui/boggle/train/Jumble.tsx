/** A jumble card: its front, its back and its ratings, with the keys and tools for them. */

import { useState } from "preact/hooks";
import { marksOf, suggestRating } from "../../../engine/training/attempt";
import { RATINGS, type Rating } from "../../../engine/training/card";
import { type Outcome, RETIRE } from "../../../engine/training/sitting";
import { changeSettings, settings } from "../../../storage/settings";
import { Button, IconButton } from "../../kit/Button";
import { type Commands, isOnControl, runCommand, useKeys } from "../../kit/keys";
import { navigate } from "../../shell/router";
import { Answer } from "./Answer";
import { REVIEW } from "./addresses";
import { Question } from "./Question";
import { Guide, Ratings } from "./Ratings";
import { playedOn } from "./reload";
import { type CardProps, Tools, tool } from "./tools";

export function Jumble({ trainer, turn, play }: CardProps) {
  const { typeAnswers } = settings.value;
  const [isGuideOpen, setGuideOpen] = useState(false);
  const played = play.played.value;
  const { isTurned } = played;

  // A word that the card hides as offensive is still a word, and is no mistake.
  const counts = (word: string) => turn.words.includes(word) || !trainer.lexicon.graph.has(word);
  const given = typeAnswers ? played.given.filter(counts) : undefined;
  const suggested = given && isTurned ? suggestRating(turn.words, { ...played, given }) : undefined;
  const toggleTyping = () => changeSettings({ typeAnswers: !typeAnswers });
  const toggleHint = () => isTurned || play.hint(!play.isHintShown.value);
  const proceed = () => (isTurned ? suggested !== undefined && rate(suggested) : play.turnOver());
  const retire = () => rate(RETIRE.rating, RETIRE);

  function rate(rating: Rating, outcome?: Outcome) {
    if (!isTurned) return;
    // Undo brings back typed answers, ready to be rated again. Any other card starts afresh.
    if (!given) playedOn.delete(turn);
    // If the player overrules the suggested rating, the typed words are not logged as evidence.
    const marks = given && rating === suggested ? marksOf(turn.words, given) : undefined;
    trainer.rate(turn, outcome ?? { rating, ...(marks && { marks }) });
  }

  const keys: Commands = {
    ...Object.fromEntries(RATINGS.map((rating) => [rating, () => rate(rating)])),
    h: toggleHint,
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
        {isTurned ? (
          <Answer lexicon={trainer.lexicon} words={turn.words} given={given} />
        ) : (
          <Question key={play.dealt} trainer={trainer} turn={turn} play={play} />
        )}
      </div>
      {isTurned && <Ratings turn={turn} suggested={suggested} onRate={rate} onRetire={retire} />}
      <Tools trainer={trainer}>
        <IconButton
          icon="bulb"
          label="Show how many words"
          aria-pressed={play.isHintShown.value}
          disabled={isTurned}
          {...tool(toggleHint)}
        />
        <Button kind="quiet" icon="keyboard" aria-pressed={typeAnswers} {...tool(toggleTyping)}>
          Type answers
        </Button>
        <IconButton icon="help" label="Ratings and keys" {...tool(() => setGuideOpen(true))} />
      </Tools>
      {isGuideOpen && <Guide onClose={() => setGuideOpen(false)} />}
    </>
  );
}
