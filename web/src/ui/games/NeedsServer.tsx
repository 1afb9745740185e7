import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { hasServer } from "../../storage/server/api";
import { Button } from "../kit/Button";
import { Empty, Loading } from "../kit/Empty";
import { useAsync } from "../kit/useAsync";

/** Shows its children once the server has answered, and says so plainly if there is none. */
export function NeedsServer({ game, children }: { game: string; children: ComponentChildren }) {
  const [tries, setTries] = useState(0);
  const { value: found, loading } = useAsync(hasServer, [tries]);
  if (found) return <>{children}</>;
  return loading ? <Loading /> : <NoServer game={game} onRetry={() => setTries(tries + 1)} />;
}

export function NoServer({ game, onRetry }: { game: string; onRetry: () => void }) {
  const actions = (
    <>
      <Button kind="primary" icon="refresh" onClick={onRetry}>
        Try again
      </Button>
      <Button href="#/play">Play Boggle</Button>
    </>
  );
  return (
    <Empty icon="offline" title={`${game} needs the server`} actions={actions}>
      No server answers here. To start one, run <code>anadrome</code> on a computer. Your games are
      kept, and Boggle works without it.
    </Empty>
  );
}
