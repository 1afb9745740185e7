/** The points for one board, and the totals over several. */

import type { Standing, Total } from "../../../engine/boggle/results";

export function Scores({ standings, isRound }: { standings: Standing[]; isRound?: boolean }) {
  return (
    <div class="card stack">
      {standings.length > 1 && <h2 class="title">{winnerOf(standings, isRound ? "Round" : "")}</h2>}
      <table class="table scores" aria-label="Scores">
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Before cancelling</th>
            <th scope="col">Points</th>
          </tr>
        </thead>
        <tbody>
          {standings.map(({ id, name, points, pointsAlone }) => (
            <tr key={id}>
              <th scope="row">{name}</th>
              <td class="muted">{pointsAlone}</td>
              <td>{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function winnerOf(standings: Total[], contest: string): string {
  const winners = standings.filter(({ points }) => points === standings[0]?.points);
  if (winners.length > 1) return contest ? `${contest} tied` : "A tie";
  return `${contest ? `${contest} winner` : "Winner"}: ${winners[0]?.name}`;
}

export function Totals({ totals, isFinal }: { totals: Total[]; isFinal?: boolean }) {
  return (
    <div class="card stack">
      <h2 class="title">{isFinal ? winnerOf(totals, "Match") : "The match so far"}</h2>
      <table class="table scores" aria-label="Totals">
        <tbody>
          {totals.map(({ id, name, points }) => (
            <tr key={id}>
              <th scope="row">{name}</th>
              <td>{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
