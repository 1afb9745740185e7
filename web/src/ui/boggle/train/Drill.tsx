import { useMemo, useState } from "preact/hooks";
import { type Attempt, suggestRating } from "../../../engine/training/attempt";
import { RATINGS, type Rating } from "../../../engine/training/card";
import type { Turn } from "../../../engine/training/sitting";
import { changeSettings, settings } from "../../../storage/settings";
import type { Trainer } from "../../../storage/trainer";
import { Button, IconButton } from "../../kit/Button";
import { Empty } from "../../kit/Empty";
import { isOnControl, useKeys } from "../../kit/keys";
import { Page } from "../../kit/Page";
import { useLongPress } from "../../kit/press";
import { navigate } from "../../shell/router";
import { Answer } from "./Answer";
import { Guide } from "./Guide";
import { Question } from "./Question";
import { Ratings } from "./Ratings";

const REVIEW = "#/train/review";

/** What the player has done with the card on show. */
interface Play extends Attempt {
  turn: Turn | undefined;
  dealt: number;
  isTurned: boolean;
  isHintShown: boolean;
}

function usePlay(turn: Turn | undefined): [Play, (changes: Partial<Play>) => void] {
  const start = { given: [], hinted: false, took: 0, isTurned: false, isHintShown: false };
  const fresh = useMemo<Play>(() => ({ ...start, turn, dealt: Date.now() }), [turn]);
  const [latest, setLatest] = useState(fresh);
  const current = (play: Play) => (play.dealt === fresh.dealt && play.turn === turn ? play : fresh);
  return [current(latest), (changes) => setLatest((play) => ({ ...current(play), ...changes }))];
}

export function Drill({ trainer }: { trainer: Trainer }) {
  const turn = trainer.turn.value;
  const { typeAnswers } = settings.value;
  const [play, change] = usePlay(turn);
  const [isGuideOpen, setGuideOpen] = useState(false);

  const given = typeAnswers ? play.given : undefined;
  const suggested = given && turn && play.isTurned ? suggestRating(turn.words, play) : undefined;
  const turnOver = () => change({ isTurned: true, took: Date.now() - play.dealt });
  const rate = (rating: Rating) => turn && play.isTurned && trainer.rate(turn, rating);
  const hint = (isHintShown: boolean) => play.isTurned || change({ isHintShown, hinted: true });
  const toggleTyping = () => changeSettings({ typeAnswers: !typeAnswers });
  const proceed = () => (play.isTurned ? suggested !== undefined && rate(suggested) : turnOver());

  const keys: Record<string, () => unknown> = {
    ...Object.fromEntries(RATINGS.map((rating) => [rating, () => rate(rating)])),
    " ": proceed,
    enter: proceed,
    h: () => hint(!play.isHintShown),
    u: () => trainer.undo(),
    t: toggleTyping,
    r: () => navigate(REVIEW),
    g: () => setGuideOpen(true),
  };
  useKeys((event) => {
    const action = keys[event.key.toLowerCase()];
    if (action === proceed && isOnControl(event)) return false;
    if (!event.repeat) action?.();
    return action !== undefined;
  });

  return (
    <Page title="Train" class="train" actions={<Progress trainer={trainer} onHint={hint} />}>
      <div class="train-card" aria-live="polite">
        {!turn ? (
          <Empty icon="check" title="Nothing is due">
            Every group in this lexicon is in your deck. Come back when some fall due.
          </Empty>
        ) : play.isTurned ? (
          <Answer lexicon={trainer.lexicon} words={turn.words} given={given} />
        ) : (
          <Question
            key={`${turn.card.letters} ${play.dealt}`}
            turn={turn}
            isHintShown={play.isHintShown}
            given={given}
            onGiven={(words) => change({ given: words })}
            onTurn={turnOver}
          />
        )}
      </div>
      {turn && play.isTurned && <Ratings turn={turn} suggested={suggested} onRate={rate} />}
      <div class="train-tools">
        <IconButton
          icon="undo"
          label="Undo the last rating"
          disabled={!trainer.canUndo}
          {...tool(() => trainer.undo())}
        />
        <IconButton
          icon="bulb"
          label="Show how many words"
          aria-pressed={play.isHintShown}
          disabled={!turn || play.isTurned}
          {...tool(() => hint(!play.isHintShown))}
        />
        <Button kind="quiet" icon="keyboard" aria-pressed={typeAnswers} {...tool(toggleTyping)}>
          Type answers
        </Button>
        <IconButton icon="help" label="Ratings and keys" {...tool(() => setGuideOpen(true))} />
      </div>
      {isGuideOpen && <Guide onClose={() => setGuideOpen(false)} />}
    </Page>
  );
}

/** Stops a click from moving the focus, so Space still turns the card and the keyboard stays up. */
const tool = (onClick: () => void) => ({
  onClick,
  onMouseDown: (event: Event) => event.preventDefault(),
});

function Progress({ trainer, onHint }: { trainer: Trainer; onHint: (show: boolean) => void }) {
  const { overdue, total } = trainer.progress.value;
  const press = useLongPress({
    onClick: () => navigate(REVIEW),
    onHold: () => onHint(true),
    onRelease: () => onHint(false),
  });
  return (
    <Button kind="quiet" class="train-progress" title="Review. Hold for a hint" {...press}>
      <span class="number">
        {overdue.toLocaleString("en")} / {total.toLocaleString("en")}
      </span>
      <small>due / total</small>
    </Button>
  );
}
