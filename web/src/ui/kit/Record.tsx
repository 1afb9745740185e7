import type { ComponentChildren } from "preact";
import { outcomeOf, type WordGame } from "../../engine/games";
import { type Helped, hintsIn } from "../../engine/help";
import { sum as total } from "../../engine/lists";
import { counted } from "../../engine/record";
import { tally } from "../../engine/tally";
import { allGames, gamesChanged } from "../../storage/games";
import { Button } from "./Button";
import { Figures, Meter } from "./Figures";
import { capitalised, classes, percent, plural } from "./text";
import { useAsync } from "./useAsync";

interface Props {
  game: WordGame["game"];
  /** What `guesses` counts in this game's results: "Guesses", or "Misses". */
  measure: string;
  /** The bars that are shown even when empty. Others join them as games need. */
  bars: readonly number[];
  /** Keeps to the games of one variant, by its name. */
  variant?: string;
  /** More sections. They are given the games that count, in the order that they ended. */
  more?: (games: WordGame[]) => ComponentChildren;
}

/** The games that count in a player's record, in the order that they ended. */
export async function loadCounted(game: Props["game"]): Promise<WordGame[]> {
  const guessed = (await allGames(game)).filter((record) => outcomeOf(record).kind !== "mine");
  return counted(
    guessed.sort((one, other) => one.changed - other.changed),
    outcomeOf,
  );
}

/** A player's streaks and distribution of guesses, in the games where they were the one guessing. */
export function PlayerRecord({ game, measure, bars, variant, more }: Props) {
  const all = useAsync(() => loadCounted(game), [game, gamesChanged.value]).value;
  const games = all?.filter((each) => (outcomeOf(each).variant ?? "") === (variant ?? ""));
  if (!games) return null;
  // The player chooses which games from elsewhere to enter, so those would flatter a streak.
  const here = games.filter((record) => !("elsewhere" in record));
  const helped = here.map((record) => hintsIn(record as Helped)).filter(Boolean);
  const results = here.map((record) => outcomeOf(record));
  const [sum, last] = [tally(results), results.at(-1)];
  const bar = (guesses: number) => {
    const wins = sum.wins.get(guesses) ?? 0;
    const isLatest = last?.won && last.guesses === guesses;
    return (
      <li
        key={guesses}
        class={classes("line", isLatest && "latest")}
        aria-label={`${guesses}: ${plural(wins, "win")}`}
      >
        <b>{guesses}</b>
        <Meter share={wins / Math.max(1, ...sum.wins.values())} />
        <span class="muted">{wins}</span>
      </li>
    );
  };
  return (
    <>
      {variant && <h3 class="caption">{capitalised(variant)}</h3>}
      <Figures
        items={[
          ["Played", sum.played],
          ["Won", sum.played ? percent(sum.won / sum.played) : "–"],
          ["Streak", sum.streak],
          ["Best streak", sum.bestStreak],
        ]}
      />
      <h3 class="caption">{measure} in your wins</h3>
      <ul class="record-bars stack gap-1 small number">
        {[...new Set([...bars, ...sum.wins.keys()])].sort((one, other) => one - other).map(bar)}
      </ul>
      {helped.length > 0 && (
        <p class="muted small">
          You took {plural(total(helped), "hint")}, in {plural(helped.length, "game")}.
        </p>
      )}
      {more?.(games)}
      <HistoryLink game={game} />
    </>
  );
}

export const HistoryLink = ({ game }: Pick<Props, "game">) => (
  <Button icon="list" href={`#/score/${game}`}>
    Your games in History
  </Button>
);
