import { AVERAGED_GAMES, trend } from "../../../engine/boggle/progress";
import type { GameRecord } from "../../../engine/boggle/record";
import { settings } from "../../../storage/settings";
import { plural } from "../../kit/text";
import { dateOf } from "../captions";

/** A chart of the goal percentage: a dot for each game, and a line for the running average. */
export function Trend({ games }: { games: GameRecord[] }) {
  const { grade } = settings.value;
  const points = trend(games, grade);
  const [first, last] = [points.at(0), points.at(-1)];
  if (!first || !last) return null;
  const top = 20 * Math.ceil(Math.max(1, ...points.map(({ percent }) => percent)) / 20);
  const at = (place: number, percent: number) => {
    const x = points.length > 1 ? (100 * place) / (points.length - 1) : 50;
    return `${x.toFixed(2)},${(100 - (100 * percent) / top).toFixed(2)}`;
  };
  const averaged = Math.min(points.length, AVERAGED_GAMES);
  const recent = averaged === 1 ? "game" : plural(averaged, "game");
  const range = `from ${first.percent}% to ${last.percent}% over ${plural(points.length, "game")}`;
  return (
    <section class="card stack trend">
      <header>
        <h2 class="caption">Goal reached, grade {grade}</h2>
        <p class="muted small">
          <b class="trend-figure number">{Math.round(last.average)}%</b> over your last {recent}
        </p>
      </header>
      <div class="chart muted number" style={{ "--dot": points.length > 60 ? "4px" : "7px" }}>
        <div class="chart-scale">
          {[top, top / 2, 0].map((percent) => (
            <span key={percent}>{percent}%</span>
          ))}
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img">
          <title>Goal percentage by game, {range}</title>
          <path class="rules" d="M0,0H100M0,50H100M0,100H100" />
          <path class="dots" d={points.map((p, place) => `M${at(place, p.percent)}h0`).join("")} />
          <polyline points={points.map((p, place) => at(place, p.average)).join(" ")} />
        </svg>
        <div class="chart-dates">
          <span>{dateOf(first.game)}</span>
          <span>{dateOf(last.game)}</span>
        </div>
      </div>
    </section>
  );
}
