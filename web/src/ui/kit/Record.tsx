import type { ComponentChildren } from "preact";
import { type Attempt, counted } from "../../engine/counting";
import { type Tally, tally } from "../../engine/tally";
import { results } from "../../storage/results";
import type { Result, ResultGame } from "../../storage/schema";
import { Figures } from "./Figures";
import { Sheet } from "./Sheet";
import { classes, plural } from "./text";
import { useAsync } from "./useAsync";
import { WordLink } from "./WordLink";
import "./record.css";

interface Props<Game extends ResultGame> {
  game: Game;
  /** What `guesses` counts in this game's results: "Guesses", or "Misses". */
  measure: string;
  /** The bars that are shown even when empty. Others join them as games need. */
  bars: readonly number[];
  /** Whether the player was the one guessing: always, unless given. */
  wasGuessing?: (result: Result<Game>) => boolean;
  /** One row of the list of recent games. */
  recent: (result: Result<Game>, isCounted: boolean) => ComponentChildren;
  /** More sections, above that list. They are given the games that count. */
  more?: (games: Result<Game>[]) => ComponentChildren;
  onClose: () => void;
}

const RECENT = 20;

/** Only finished games are stored as results, and these games offer no help during play. */
const attemptOf = ({ id, details }: Result): Attempt => ({
  puzzle: details?.secret,
  isRepeatable: /^(shared |link-)/.test(id),
  isFinished: true,
  isAided: false,
});

/** A sheet with a player's streaks, distribution of guesses and latest games. */
export function RecordSheet<Game extends ResultGame>(props: Props<Game>) {
  const { game, measure, bars, wasGuessing = () => true, recent, more, onClose } = props;
  const games = useAsync(() => results(game), [game]).value;
  const counting = counted(games?.filter(wasGuessing) ?? [], attemptOf);
  return (
    <Sheet title="Your record" onClose={onClose}>
      {games && <Summary games={counting} measure={measure} bars={bars} />}
      {games && more?.(counting)}
      {!!games?.length && (
        <>
          <h3 class="caption record-heading">Latest games</h3>
          <ul class="record-recent">
            {games
              .slice(-RECENT)
              .reverse()
              .map((result) => (
                <li key={result.id}>{recent(result, counting.includes(result))}</li>
              ))}
          </ul>
        </>
      )}
    </Sheet>
  );
}

/** A row in a list of finished games. */
export function PastRow(props: { result: Result; outcome: string; children?: ComponentChildren }) {
  const { finished, details } = props.result;
  const day = new Date(finished).toLocaleDateString([], { day: "numeric", month: "short" });
  return (
    <>
      {details?.secret && <WordLink word={details.secret} class="past-word" />}
      <span class="past-outcome muted small">
        {props.outcome} · {day}
      </span>
      {props.children}
    </>
  );
}

function Summary(props: { games: Result[]; measure: string; bars: readonly number[] }) {
  const { games, measure, bars } = props;
  const sum = tally(games);
  const last = games.at(-1);
  return (
    <>
      <Figures
        items={[
          ["Played", sum.played],
          ["Won", sum.played ? `${Math.round((100 * sum.won) / sum.played)}%` : "–"],
          ["Streak", sum.streak],
          ["Best streak", sum.bestStreak],
        ]}
      />
      <h3 class="caption record-heading">{measure} in your wins</h3>
      <Distribution sum={sum} bars={bars} latest={last?.won ? last.guesses : undefined} />
    </>
  );
}

function Distribution(props: { sum: Tally; bars: readonly number[]; latest?: number }) {
  const { wins } = props.sum;
  const most = Math.max(1, ...wins.values());
  const bars = [...new Set([...props.bars, ...wins.keys()])].sort((a, b) => a - b);
  return (
    <ul class="record-bars number">
      {bars.map((guesses) => {
        const count = wins.get(guesses) ?? 0;
        return (
          <li key={guesses} aria-label={`${guesses}: ${plural(count, "win")}`}>
            <span>{guesses}</span>
            <span
              class={classes("record-bar", guesses === props.latest && "latest")}
              style={{ "--share": count / most }}
            >
              {count}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
