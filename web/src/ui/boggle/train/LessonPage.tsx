/** A sitting on screen: its progress, and the jumble, drill or ending that has come up. */

import { useLayoutEffect } from "preact/hooks";
import { SHORT_LESSON } from "../../../engine/training/lessons";
import type { Trainer } from "../../../state/trainer";
import { Button } from "../../kit/Button";
import { Empty } from "../../kit/Empty";
import { Page } from "../../kit/Page";
import { useLongPress } from "../../kit/press";
import { plural, withCommas } from "../../kit/text";
import { WordLink } from "../../kit/WordLink";
import { navigate } from "../../shell/router";
import { NEW_GAME } from "../current";
import { PROGRESS, REVIEW } from "./addresses";
import { BoardDrill } from "./BoardDrill";
import { Jumble } from "./Jumble";
import { DrillPlay } from "./play";
import { usePlay } from "./reload";

interface Props {
  title: string;
  trainer: Trainer;
  /** For Today: the cards that were done earlier in the day. */
  earlier?: number;
}

export function LessonPage({ title, trainer, earlier }: Props) {
  useLayoutEffect(() => trainer.keepFresh(), [trainer]);
  const turn = trainer.turn.value;
  const play = usePlay(trainer, turn);
  const done = (earlier ?? 0) + trainer.progress.value.done;
  const length = (earlier ?? 0) + trainer.sitting.lesson.length;
  const actions =
    length === Infinity ? (
      <Counts trainer={trainer} onHint={(isShown) => play.hint(isShown)} />
    ) : (
      turn && (
        <p class="train-place bar-note muted strong number" title="Cards done">
          {done} / {length}
        </p>
      )
    );
  return (
    <Page title={title} class={`${turn?.drill ? "play" : "train"} one-screen`} actions={actions}>
      {!turn ? (
        <Ending trainer={trainer} done={done} length={length} isToday={earlier !== undefined} />
      ) : play instanceof DrillPlay ? (
        <BoardDrill key={play.dealt} trainer={trainer} turn={turn} play={play} />
      ) : (
        <Jumble trainer={trainer} turn={turn} play={play} />
      )}
    </Page>
  );
}

function Counts({ trainer, onHint }: { trainer: Trainer; onHint: (show: boolean) => void }) {
  const { overdue, total } = trainer.progress.value;
  const press = useLongPress({
    onClick: () => navigate(REVIEW),
    onHold: () => onHint(true),
    onRelease: () => onHint(false),
  });
  return (
    <Button kind="quiet" class="train-progress" title="Review. Hold for a hint" {...press}>
      <span class="number">
        {withCommas(overdue)} / {withCommas(total)}
      </span>
      <small>due / total</small>
    </Button>
  );
}

function Ending(props: { trainer: Trainer; done: number; length: number; isToday: boolean }) {
  const { trainer, done, length, isToday } = props;
  const { language } = trainer.lexicon;
  const missed = trainer.sitting.missedWords();
  const actions = (
    <>
      <Button kind="primary" href={NEW_GAME}>
        Play a game
      </Button>
      <Button href={PROGRESS}>Your progress</Button>
      {done >= length && (
        <Button kind="quiet" onClick={() => trainer.extend(SHORT_LESSON)}>
          {SHORT_LESSON} more
        </Button>
      )}
      {trainer.canUndo && (
        <Button kind="quiet" icon="undo" onClick={() => trainer.undo()}>
          Undo
        </Button>
      )}
    </>
  );
  if (length === Infinity) {
    return (
      <Empty icon="check" title="Nothing is due" actions={actions}>
        Every group in this lexicon is in your deck. Come back when some fall due.
      </Empty>
    );
  }
  if (done === 0) {
    return (
      <Empty icon="cards" title="Nothing to drill" actions={actions}>
        None of these is due, and there are no misses to make new ones from.
      </Empty>
    );
  }
  return (
    <Empty icon="check" title={isToday ? "Done for today" : "Done"} actions={actions}>
      <p role="status">
        {plural(done, "card")}. {missed.length > 0 && "You will see these again tomorrow:"}
      </p>
      <p class="row centred gap-1">
        {missed.map((word) => (
          <WordLink key={word} class="chip missed" word={word} language={language} />
        ))}
      </p>
    </Empty>
  );
}
