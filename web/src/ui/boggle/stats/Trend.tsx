import { AVERAGED_GAMES, trend } from "../../../engine/boggle/progress";
import type { BoggleGame } from "../../../engine/boggle/record";
import { settings } from "../../../storage/settings";
import { Chart, inTurn } from "../../kit/Chart";
import { plural } from "../../kit/text";
import { dateOf } from "../captions";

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
        <h2 class="caption">Share of the goal (words up to {grade})</h2>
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
