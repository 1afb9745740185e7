import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Best, Bests } from "../../../engine/boggle/progress";
import type { BoggleGame } from "../../../engine/boggle/record";
import { useAsync } from "../../kit/useAsync";
import { WordLink } from "../../kit/WordLink";
import { dateOf } from "../captions";
import { bestsSoFar } from "./history";

export function BestsCard({ recent }: { recent: BoggleGame[] }) {
  const [byKind, setByKind] = useState(new Map<string, Bests>());
  const [chosen, choose] = useState<string>();
  const { loading } = useAsync(
    async (signal) => {
      for await (const bests of bestsSoFar(recent)) {
        signal.throwIfAborted();
        setByKind(bests);
      }
    },
    [recent],
  );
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
        <dl class="bests">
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
