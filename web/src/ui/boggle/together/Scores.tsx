/** The points for one board, and the totals over several. */

import type { Standing, Total } from "../../../engine/boggle/results";

type Row = Total & Partial<Standing>;

export function Scores({ standings, isRound }: { standings: Standing[]; isRound?: boolean }) {
  const title = standings.length > 1 && winnerOf(standings, isRound ? "Round" : "");
  return <Points label="Scores" title={title} rows={standings} />;
}

export function Totals({ totals, isFinal }: { totals: Total[]; isFinal?: boolean }) {
  const title = isFinal ? winnerOf(totals, "Match") : "The match so far";
  return <Points label="Totals" title={title} rows={totals} />;
}

function Points({ label, title, rows }: { label: string; title: string | false; rows: Row[] }) {
  return (
    <div class="card stack">
      {title && <h2 class="title">{title}</h2>}
      <table class="table scores" aria-label={label}>
        {rows[0]?.pointsAlone !== undefined && (
          <thead>
            <tr>
              <th scope="col">Player</th>
              <th scope="col">Before cancelling</th>
              <th scope="col">Points</th>
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map(({ id, name, points, pointsAlone, helped, late }) => (
            <tr key={id}>
              <th scope="row">
                {name}
                {helped && <small> with help</small>}
                {late && <small> did not hand in on time, so words may be missing</small>}
              </th>
              {pointsAlone !== undefined && <td class="muted">{pointsAlone}</td>}
              <td class="strong">{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function winnerOf([first, second]: Row[], contest: string): string {
  if (first?.points === second?.points) return contest ? `${contest} tied` : "A tie";
  const help = first?.helped ? ", with help" : "";
  return `${contest ? `${contest} winner` : "Winner"}: ${first?.name}${help}`;
}
