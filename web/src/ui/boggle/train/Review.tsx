import { useLayoutEffect } from "preact/hooks";
import { wordsOfCard } from "../../../engine/training/syllabus";
import type { Trainer } from "../../../state/trainer";
import { Button } from "../../kit/Button";
import { Empty } from "../../kit/Empty";
import { runCommand, useKeys } from "../../kit/keys";
import { usePaged } from "../../kit/More";
import { Page } from "../../kit/Page";
import { plural, withCommas } from "../../kit/text";
import { navigate } from "../../shell/router";
import { Group } from "./Answer";
import { TRAIN } from "./addresses";

const CARDS_AT_A_TIME = 20;

export function Review({ trainer }: { trainer: Trainer }) {
  const { lexicon, sitting, progress } = trainer;
  useLayoutEffect(() => trainer.keepFresh(), [trainer]);
  const { total } = progress.value;
  const cards = sitting.troublesome();
  const [shown, more] = usePaged(cards, CARDS_AT_A_TIME, "More cards");
  const leave = () => navigate(TRAIN);
  useKeys((event) => runCommand(event, { Escape: leave, r: leave }));

  return (
    <Page title="Review" back={TRAIN}>
      {cards.length > 0 ? (
        <p class="small muted">
          Troublesome, hardest first: {withCommas(cards.length)} of {plural(total, "card")}.
        </p>
      ) : (
        <Empty
          icon="cards"
          title="No troublesome cards"
          actions={<Button href={TRAIN}>Train</Button>}
        >
          Cards that you fail, or keep finding hard, are listed here.
        </Empty>
      )}
      {shown.map(({ letters, ease, streak }) => (
        <section key={letters} class="train-reviewed stack gap-2">
          <header class="spread">
            <h2 class="word">{letters}</h2>
            <span class="small muted number">
              streak {streak} · ease {ease.toFixed(2)}
            </span>
          </header>
          <Group lexicon={lexicon} words={wordsOfCard(sitting.coach.syllabus, letters)} />
        </section>
      ))}
      {more}
    </Page>
  );
}
