import { useLayoutEffect, useState } from "preact/hooks";
import { wordsOfCard } from "../../../engine/training/syllabus";
import type { Trainer } from "../../../storage/trainer";
import { Button } from "../../kit/Button";
import { Empty } from "../../kit/Empty";
import { useKeys } from "../../kit/keys";
import { Page } from "../../kit/Page";
import { plural } from "../../kit/text";
import { navigate } from "../../shell/router";
import { Group } from "./Answer";

export const REVIEW = "#/train/review";
const TRAIN = "#/train";
const BATCH = 20;

export function Review({ trainer }: { trainer: Trainer }) {
  const { lexicon, sitting, progress } = trainer;
  useLayoutEffect(() => trainer.keepFresh(), [trainer]);
  const { total } = progress.value;
  const cards = sitting.troublesome();
  const [shown, setShown] = useState(BATCH);
  useKeys(({ key }) => {
    const isBack = ["escape", "r"].includes(key.toLowerCase());
    if (isBack) navigate(TRAIN);
    return isBack;
  });

  if (!cards.length) {
    return (
      <Page title="Review" back={TRAIN}>
        <Empty
          icon="cards"
          title="No troublesome cards"
          actions={<Button href={TRAIN}>Train</Button>}
        >
          Cards that you fail, or keep finding hard, are listed here.
        </Empty>
      </Page>
    );
  }
  return (
    <Page title="Review" back={TRAIN}>
      <p class="small muted">
        Troublesome, hardest first: {cards.length.toLocaleString("en")} of {plural(total, "card")}.
      </p>
      {cards.slice(0, shown).map(({ letters, ease, streak }) => (
        <section key={letters} class="train-reviewed">
          <header>
            <h2 class="word">{letters}</h2>
            <span class="small muted number">
              streak {streak} · ease {ease.toFixed(2)}
            </span>
          </header>
          <Group lexicon={lexicon} words={wordsOfCard(sitting.coach.syllabus, letters)} />
        </section>
      ))}
      {shown < cards.length && <Button onClick={() => setShown(shown + BATCH)}>Show more</Button>}
    </Page>
  );
}
