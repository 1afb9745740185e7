/** The trainer's pages: `#/train`, and under it review, today, practise/GAME, drill/KIND and so on. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { slotIn } from "../../../engine/slots";
import { seenGame } from "../../../engine/training/history";
import { drills, jumbles, type Lesson, practice, today } from "../../../engine/training/lessons";
import { ratingsOf } from "../../../engine/training/log";
import { drillsIn } from "../../../engine/training/question";
import type { Syllabus } from "../../../engine/training/syllabus";
import { languageOf, lexiconTitle } from "../../../engine/words/language";
import { loadHistory, loadSyllabus, openTrainer } from "../../../state/trainer";
import { loadDeck, ratedToday } from "../../../storage/decks";
import { loadBoggleGame } from "../../../storage/games";
import { installed, type Lexicon } from "../../../storage/lexicons";
import { declineLexicon, settings, slots } from "../../../storage/settings";
import { Button } from "../../kit/Button";
import { Empty, Loading } from "../../kit/Empty";
import { Meter } from "../../kit/Figures";
import { Page } from "../../kit/Page";
import { percent } from "../../kit/text";
import { useAsync } from "../../kit/useAsync";
import { navigate, type PageProps } from "../../shell/router";
import { NEW_GAME } from "../current";
import { Failure } from "../Failure";
import { PROGRESS } from "./addresses";
import { Growth } from "./Growth";
import { LessonPage } from "./LessonPage";
import { Placement } from "./Placement";
import { Review } from "./Review";
import { restoreTurn } from "./reload";
import { DRILL_NAMES } from "./wording";
import "./train.css";

/** A player with this many cards or ratings has shown their level already, and needs no placement. */
const NEWCOMER_RATINGS = 20;

export default function TrainPage({ route }: PageProps) {
  const { lexicon, dice, min } = settings.value;
  const [tries, setTries] = useState(0);
  const reopen = () => setTries(tries + 1);
  // Review shows the plain trainer's sitting, so going there and back opens nothing anew.
  const isReview = route.path[0] === "review";
  const path = isReview ? [] : route.path;
  const opened = useAsync(async () => {
    let loaded = await loadSyllabus(lexicon);
    // A game in another language, such as the daily board, is practised in its own lexicon.
    const game = path[0] === "practise" && (await loadBoggleGame(path[1] ?? ""));
    if (game && languageOf(game.language) !== loaded.lexicon.language) {
      loaded = await loadSyllabus(game.lexicon);
    }
    return open(path, loaded.lexicon, loaded.syllabus, reopen);
  }, [lexicon, dice, min, tries, path.join("/")]);
  if (!opened.loading && opened.value) return opened.value(isReview);
  return (
    <Page title="Train">
      {opened.loading ? (
        <Preparing lexicon={lexicon} />
      ) : (
        <Failure
          title="The cards could not be loaded"
          error={opened.error}
          onRetry={reopen}
          onUseEnable={declineLexicon}
        />
      )}
    </Page>
  );
}

/** The server needs minutes to work out the values of a new lexicon, and the cards wait for those. */
function Preparing({ lexicon }: { lexicon: string }) {
  const packed = installed.value.find(({ name }) => name === lexicon);
  if (packed?.values !== null) return <Loading>Preparing the cards…</Loading>;
  const share = packed.progress;
  const play = <Button href={NEW_GAME}>Play meanwhile</Button>;
  return (
    <Empty icon="cards" title="Preparing the cards" actions={play}>
      <div class="stack">
        <p role="status">
          The server is finding which {lexiconTitle(lexicon)} words are worth most. It does this
          once, and it can take a few minutes.
        </p>
        {share !== undefined && <Meter share={share} />}
        {share !== undefined && <p>{percent(share)} done</p>}
      </div>
    </Empty>
  );
}

type View = (isReview: boolean) => ComponentChildren;

/** Loads what the page at this path needs, and returns a function that draws it. */
async function open(
  [name, detail = "", only]: string[],
  lexicon: Lexicon,
  syllabus: Syllabus,
  reopen: () => void,
): Promise<View> {
  const kind = drillsIn(lexicon.language).find((each) => each === detail);
  const start = (lesson: Lesson) => openTrainer(lexicon, syllabus, lesson).then(restoreTurn);
  if (name === "progress") {
    const history = await loadHistory(loadDeck(lexicon.name), syllabus);
    return () => <Growth syllabus={syllabus} history={history} />;
  }
  if (name === "placement" || (name === "today" && (await isNewcomer(lexicon)))) {
    const onDone = name === "today" ? reopen : () => navigate(PROGRESS);
    return () => <Placement syllabus={syllabus} onDone={onDone} />;
  }
  if (name === "today") {
    const { done, failed } = await ratedToday(lexicon.name);
    const left = Math.max(0, settings.peek().dailyTarget - done);
    const trainer = await openTrainer(lexicon, syllabus, today(left), failed.slice(0, left));
    restoreTurn(trainer, { isToday: true });
    return () => <LessonPage title="Today" trainer={trainer} earlier={done} />;
  }
  if (name === "practise") {
    const game = await loadBoggleGame(detail);
    if (!game) throw new Error("That game is not in this browser’s history.");
    const seen = seenGame(syllabus, game);
    if (only === "everyday") seen.missed = seen.missed.filter(await lexicon.everyday());
    const trainer = await start(practice(seen));
    return () => <LessonPage title="Practise" trainer={trainer} />;
  }
  if (name === "drill" && kind) {
    const trainer = await start(drills(kind));
    return () => <LessonPage title={DRILL_NAMES[kind]} trainer={trainer} />;
  }
  const trainer = await start(jumbles());
  return (isReview) =>
    isReview ? <Review trainer={trainer} /> : <LessonPage title="Train" trainer={trainer} />;
}

async function isNewcomer({ name, language }: Lexicon): Promise<boolean> {
  if (slots.peek()[slotIn("boggle/placement", language)]) return false;
  const cards = (await loadDeck(name, NEWCOMER_RATINGS)) ?? [];
  return Math.max(cards.length, ratingsOf(cards).length) < NEWCOMER_RATINGS;
}
