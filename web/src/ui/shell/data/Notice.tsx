import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../../kit/Button";
import { classes } from "../../kit/text";

interface Props {
  isError?: boolean;
  hidden?: boolean;
  action?: [label: string, run: () => void];
  onDismiss?: () => void;
  children: ComponentChildren;
}

/** A message below the page, which stays until it is dismissed. */
export function Notice({ isError, hidden, action, onDismiss, children }: Props) {
  const [isDismissed, setDismissed] = useState(false);
  if (hidden || isDismissed) return null;
  const dismiss = () => {
    setDismissed(true);
    onDismiss?.();
  };
  return (
    <div
      class={classes("data-notice popup prompt", isError && "error")}
      role={isError ? "alert" : undefined}
    >
      <p>{children}</p>
      {action && (
        <Button kind="quiet" onClick={action[1]}>
          {action[0]}
        </Button>
      )}
      <IconButton icon="close" label="Dismiss" onClick={dismiss} />
    </div>
  );
}
