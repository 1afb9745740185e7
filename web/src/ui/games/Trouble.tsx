import { NoServerError } from "../../storage/server/api";
import { Button } from "../kit/Button";
import { messageOf } from "../kit/text";

export const troubleText = (error: unknown): string =>
  error instanceof NoServerError ? `${error.message} Nothing is lost.` : messageOf(error);

/** A request that failed, and the way to make it again. */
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
