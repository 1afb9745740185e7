/** Your progress: what the player knows, whether training shows in games, and what to work on. */

import { useMemo } from "preact/hooks";
import {
  change,
  ENOUGH_FINDS,
  type Finds,
  findsAroundTraining,
  knownOverTime,
} from "../../../engine/training/growth";
import { habitsIn, weakest } from "../../../engine/training/habits";
import type { History } from "../../../engine/training/history";
import { drillsIn } from "../../../engine/training/question";
import type { Syllabus } from "../../../engine/training/syllabus";
import { decksChanged, ratedToday } from "../../../storage/decks";
import { settings } from "../../../storage/settings";
import { Button } from "../../kit/Button";
import { Chart } from "../../kit/Chart";
import { Figures } from "../../kit/Figures";
import { Page } from "../../kit/Page";
import { Segmented } from "../../kit/Segmented";
import { setting } from "../../kit/setting";
import { percent, plural } from "../../kit/text";
import { useAsync } from "../../kit/useAsync";
import { dateOf } from "../captions";
import { TODAY } from "./addresses";
import { DRILL_NAMES, MISSED_STEPS } from "./wording";

const TARGETS = [10, 15, 25, 50];
const HABIT_GAMES = 30;

interface Props {
  syllabus: Syllabus;
  history: History;
}

export function Growth({ syllabus, history }: Props) {
  return (
    <Page title="Your progress">
      <Known syllabus={syllabus} history={history} />
      <TrainedWords history={history} />
      <WeakestHabit syllabus={syllabus} history={history} />
      <section class="card stack">
        <Segmented
          label="Cards a day"
          hint="15 take about five minutes."
          options={TARGETS.map((cards) => [cards, String(cards)] as const)}
          {...setting("dailyTarget")}
        />
        <TodayButton />
      </section>
    </Page>
  );
}

function Known({ syllabus, history }: Props) {
  const points = useMemo(() => knownOverTime(syllabus, history, Date.now()), [history]);
  const hasEvidence = history.placement?.words.length || history.games[0] || history.answers[0];
  return (
    <section class="card stack">
      <h2 class="caption">Words that you know</h2>
      {hasEvidence ? (
        <p class="muted small">
          <b class="trend-figure number">{percent(points.at(-1)?.share ?? 0)}</b> of an average
          board’s points. This is an estimate, from your games and cards.
        </p>
      ) : (
        <p class="muted">There is nothing to go on yet.</p>
      )}
      {points.length > 2 && <KnownChart points={points} />}
      <Button kind={hasEvidence ? "quiet" : undefined} href="#/train/placement">
        Check your level in a minute
      </Button>
    </section>
  );
}

function KnownChart({ points }: { points: { at: number; share: number }[] }) {
  const [shares, times] = [points.map(({ share }) => share), points.map(({ at }) => at)];
  const [start, end] = [Math.min(...times), Math.max(...times)];
  // The scale runs between whole tenths, so that a small change does not look like a large one.
  const bottom = Math.floor(10 * Math.min(...shares)) / 10;
  const top = Math.min(1, Math.floor(10 * Math.max(...shares) + 1) / 10);
  return (
    <Chart
      title={`Points known, from ${percent(shares[0] ?? 0)} to ${percent(shares.at(-1) ?? 0)}`}
      scale={[percent(top), percent(bottom)]}
      ends={[dateOf({ start }), "Today"]}
      line={points.map(({ at, share }) => [
        (at - start) / (end - start),
        (share - bottom) / (top - bottom),
      ])}
    />
  );
}

const VERDICTS = {
  "too few": `It is too early to tell. Your trained words must turn up in games ${ENOUGH_FINDS} times before training, and as often after.`,
  unclear: "So far the difference could be luck.",
  better: "You find them more often since training them.",
  worse: "You find them less often since training them.",
};

function TrainedWords({ history }: { history: History }) {
  const { before, after } = useMemo(() => findsAroundTraining(history), [history]);
  const verdict = change(before, after);
  const figure = (when: string, { found, chances }: Finds): [string, string] =>
    verdict === "too few"
      ? [`${when} training`, `${found} of ${chances}`]
      : [`${when}: ${found} of ${chances}`, percent(found / chances)];
  return (
    <section class="card stack">
      <h2 class="caption">Trained words found in games</h2>
      {before.chances + after.chances > 0 && (
        <Figures items={[figure("Before", before), figure("After", after)]} />
      )}
      <p class="small muted">{VERDICTS[verdict]}</p>
    </section>
  );
}

function WeakestHabit({ syllabus, history }: Props) {
  const habit = useMemo(() => weakest(habitsIn(history.games.slice(-HABIT_GAMES))), [history]);
  return (
    <section class="card stack">
      <h2 class="caption">Your weakest habit</h2>
      {habit ? (
        <>
          <p>
            After finding a word, you most often miss {MISSED_STEPS[habit.kind]}: you found{" "}
            {habit.taken} of {habit.chances} in your recent games.
          </p>
          <Button kind="primary" href={`#/train/drill/${habit.kind}`}>
            Drill {DRILL_NAMES[habit.kind].toLowerCase()}
          </Button>
        </>
      ) : (
        <p class="muted">Finish a few more games to find out.</p>
      )}
      <details class="more">
        <summary>All drills</summary>
        <div class="row">
          {drillsIn(syllabus.graph.language).map((kind) => (
            <a key={kind} class="chip" href={`#/train/drill/${kind}`}>
              {DRILL_NAMES[kind]}
            </a>
          ))}
        </div>
      </details>
    </section>
  );
}

function TodayButton() {
  const { lexicon, dailyTarget } = settings.value;
  const done = useAsync(() => ratedToday(lexicon), [lexicon, decksChanged.value]).value?.done ?? 0;
  const left = dailyTarget - done;
  return (
    <Button icon={left > 0 ? "cards" : "check"} href={TODAY}>
      Today · {left > 0 ? `${plural(left, "card")}${done ? " left" : ""}` : "done"}
    </Button>
  );
}
