/** The Progress tab of Stats: the trend, and personal bests. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import {
  AVERAGED_GAMES,
  type Best,
  type Bests,
  bestsOf,
  trend,
} from "../../../engine/boggle/progress";
import type { BoggleGame } from "../../../engine/boggle/record";
import { settings } from "../../../storage/settings";
import { Chart, inTurn } from "../../kit/Chart";
import { Terms } from "../../kit/Figures";
import { plural } from "../../kit/text";
import { useAsync } from "../../kit/useAsync";
import { WordLink } from "../../kit/WordLink";
import { dateOf } from "../captions";
import { allBests } from "./history";

/** A chart of the goal percentage: a dot for each game, and a line for the running average. */
export function Trend({ games }: { games: BoggleGame[] }) {
  const { grade } = settings.value;
  const points = trend(games, grade);
  const [first, last] = [points.at(0), points.at(-1)];
  if (!first || !last) return null;
  const top = 20 * Math.ceil(Math.max(1, ...points.map(({ percent }) => percent)) / 20);
  const averaged = Math.min(points.length, AVERAGED_GAMES);
  const recent = averaged === 1 ? "game" : plural(averaged, "game");
  const range = `from ${first.percent}% to ${last.percent}% over ${plural(points.length, "game")}`;
  return (
    <section class="card stack">
      <header>
        <h2 class="caption">Share of the goal</h2>
        <p class="muted small">
          <b class="trend-figure number">{Math.round(last.average)}%</b> over your last {recent}
        </p>
      </header>
      <Chart
        title={`Goal percentage by game, ${range}`}
        scale={[top, top / 2, 0].map((percent) => `${percent}%`)}
        ends={[dateOf(first.game), dateOf(last.game)]}
        line={inTurn(points.map(({ average }) => average / top))}
        dots={inTurn(points.map(({ percent }) => percent / top))}
      />
    </section>
  );
}

/** Shows the bests of the recent games that count, until the whole history has been read. */
export function BestsCard({ recent, counted }: { recent: BoggleGame[]; counted: BoggleGame[] }) {
  const [chosen, choose] = useState<string>();
  const { value: byKind = bestsOf(counted), loading } = useAsync(() => allBests(recent), [counted]);
  const kinds = [...byKind.keys()];
  const kind = chosen ?? kinds[0] ?? "";
  const bests = byKind.get(kind);
  return (
    <section class="card stack" aria-busy={loading}>
      <h2 class="caption">Personal bests</h2>
      {kinds.length > 1 && (
        <select
          class="input"
          aria-label="Kind of game"
          value={kind}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {kinds.map((kind) => (
            <option key={kind}>{kind}</option>
          ))}
        </select>
      )}
      {bests && <Terms class="bests halves small muted" items={marksOf(bests)} />}
      <p class="small muted">
        {kinds.length === 1 && `${kind}. `}Only finished, unaided first attempts count, without
        overtime.
      </p>
    </section>
  );
}

function marksOf({ points, words, share, letters }: Bests) {
  const dated = ({ value, game }: Best, shown: ComponentChildren = value) => (
    <>
      <b class="number">{shown}</b>
      <small>{dateOf(game)}</small>
    </>
  );
  return Object.entries({
    "Most points": dated(points),
    "Most words": dated(words),
    "Share of a board": dated(share, `${share.value}%`),
    "Longest word": dated(letters, <WordLink word={letters.word} />),
  });
}
