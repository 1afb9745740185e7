import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { hasServer, NoServerError } from "../../network/api";
import { Button } from "./Button";
import { Empty, Loading } from "./Empty";
import { messageOf } from "./text";
import { useAsync } from "./useAsync";

export const troubleText = (error: unknown): string =>
  error instanceof NoServerError ? `${error.message} Nothing is lost.` : messageOf(error);

/** The error from a failed request, with a button to retry it. */
export function Trouble({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  return (
    <div class="stack">
      <p class="notice error" role="alert">
        {troubleText(error)}
      </p>
      <Button icon="refresh" onClick={onRetry}>
        Try again
      </Button>
    </div>
  );
}

/** Shows its children once the server has answered, or a notice if there is no server. */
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
