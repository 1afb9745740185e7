import { NoServerError } from "../../network/api";
import { Button } from "./Button";
import { messageOf } from "./text";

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
