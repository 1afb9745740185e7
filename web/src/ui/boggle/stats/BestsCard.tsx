import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Best, bestsOf } from "../../../engine/boggle/progress";
import type { BoggleGame } from "../../../engine/boggle/record";
import { useAsync } from "../../kit/useAsync";
import { WordLink } from "../../kit/WordLink";
import { dateOf } from "../captions";
import { allBests } from "./history";

/** Shows the bests of the recent games that count, until the whole history has been read. */
export function BestsCard({ recent, counted }: { recent: BoggleGame[]; counted: BoggleGame[] }) {
  const [chosen, choose] = useState<string>();
  const { value: byKind = bestsOf(counted), loading } = useAsync(() => allBests(recent), [recent]);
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
      {bests && (
        <dl class="bests halves small muted">
          <Mark label="Most points" best={bests.points} />
          <Mark label="Most words" best={bests.words} />
          <Mark label="Share of a board" best={bests.share}>
            {bests.share.value}%
          </Mark>
          <Mark label="Longest word" best={bests.letters}>
            <WordLink word={bests.letters.word} />
          </Mark>
        </dl>
      )}
      <p class="small muted">
        {kinds.length === 1 && `${kind}. `}Only finished, unaided first attempts count, without
        overtime.
      </p>
    </section>
  );
}

function Mark(props: { label: string; best: Best; children?: ComponentChildren }) {
  return (
    <div>
      <dt>{props.label}</dt>
      <dd>
        <b class="number">{props.children ?? props.best.value}</b>
        <small>{dateOf(props.best.game)}</small>
      </dd>
    </div>
  );
}
