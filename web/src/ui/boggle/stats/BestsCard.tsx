import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Best, type Bests, bestsOf } from "../../../engine/boggle/progress";
import type { BoggleGame } from "../../../engine/boggle/record";
import { Terms } from "../../kit/Figures";
import { useAsync } from "../../kit/useAsync";
import { WordLink } from "../../kit/WordLink";
import { dateOf } from "../captions";
import { allBests } from "./history";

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
