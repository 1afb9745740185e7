import type { ComponentChildren } from "preact";
import { Button } from "./Button";
import { Loading } from "./Empty";
import { messageOf } from "./text";

/** Says what went wrong. With nothing to say, it shows nothing. */
export function Fault({ children }: { children: ComponentChildren }) {
  return children ? (
    <p class="notice error" role="alert">
      {children}
    </p>
  ) : null;
}

type Props = { error: unknown; retry: () => void; children?: string };

/** Stands in for a result of `useAsync`: says that it is on its way, or why it failed. */
export function Pending({ error, retry, children }: Props) {
  if (!error) return <Loading>{children}</Loading>;
  return (
    <div class="stack">
      <Fault>{messageOf(error)}</Fault>
      <Button icon="refresh" onClick={retry}>
        Try again
      </Button>
    </div>
  );
}
