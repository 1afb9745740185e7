import type { ComponentChildren } from "preact";
import { Button } from "./Button";
import { messageOf } from "./text";

/** Says what went wrong. With nothing to say, it shows nothing. */
export function Fault({ children }: { children: ComponentChildren }) {
  return children ? (
    <p class="notice error" role="alert">
      {children}
    </p>
  ) : null;
}

/** The error from a failed request, with a button to retry it. */
export function Trouble({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  return (
    <div class="stack">
      <Fault>{messageOf(error)}</Fault>
      <Button icon="refresh" onClick={onRetry}>
        Try again
      </Button>
    </div>
  );
}
