import type { ComponentChildren, ComponentType } from "preact";
import { type Attempt, counted } from "../../engine/counting";
import { type Tally, tally } from "../../engine/tally";
import { results } from "../../storage/results";
import type { Result, ResultGame } from "../../storage/schema";
import { Figures } from "./Figures";
import { classes, percent, plural } from "./text";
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
  /** Draws one of the latest games. */
  row: ComponentType<PastProps<Game>>;
  /** More sections, above that list. They are given the games that count. */
  more?: (games: Result<Game>[]) => ComponentChildren;
}

export interface PastProps<Game extends ResultGame = ResultGame> {
  result: Result<Game>;
  isReplay?: boolean;
}

const RECENT = 20;

/** Only finished games are stored as results, and these games offer no help during play. */
const attemptOf = ({ id, details }: Result): Attempt => ({
  puzzle: details?.secret,
  isRepeatable: /^(shared |link-)/.test(id),
  isFinished: true,
  isAided: false,
});

/** A player's streaks, distribution of guesses and latest games. */
export function PlayerRecord<Game extends ResultGame>(props: Props<Game>) {
  const { game, measure, bars, wasGuessing = () => true, row: Row, more } = props;
  const games = useAsync(() => results(game), [game]).value;
  if (!games) return null;
  const counting = counted(games.filter(wasGuessing), attemptOf);
  const isReplay = (result: Result<Game>) => wasGuessing(result) && !counting.includes(result);
  return (
    <>
      <Summary games={counting} measure={measure} bars={bars} />
      {more?.(counting)}
      <GameList title="Latest games">
        {games
          .slice(-RECENT)
          .map((result) => <Row key={result.id} result={result} isReplay={isReplay(result)} />)
          .reverse()}
      </GameList>
    </>
  );
}

/** A titled list of games. With no rows, it shows nothing. */
export function GameList({ title, children }: { title: string; children: ComponentChildren[] }) {
  if (children.length === 0) return null;
  return (
    <section>
      <h3 class="caption record-heading">{title}</h3>
      <ul class="record-recent">{children}</ul>
    </section>
  );
}

/** A row in a list of finished games. */
export function PastRow(props: PastProps & { outcome: string; children?: ComponentChildren }) {
  const { finished, details } = props.result;
  const day = new Date(finished).toLocaleDateString([], { day: "numeric", month: "short" });
  return (
    <li>
      {details?.secret && <WordLink word={details.secret} class="past-word" />}
      <span class="past-outcome muted small">
        {props.outcome}
        {props.isReplay && ", a replay: not counted"} · {day}
      </span>
      {props.children}
    </li>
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
          ["Won", sum.played ? percent(sum.won / sum.played) : "–"],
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
