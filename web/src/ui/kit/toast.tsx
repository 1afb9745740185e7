import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Slots } from "../../engine/slots";
import { changeSlots, slots } from "../../storage/settings";
import { Button } from "./Button";

interface Action {
  label: string;
  run: () => void;
  /** The toast is hidden once this is true. It may read signals. */
  hasLapsed?: () => boolean;
}

const shown = signal<{ message: string; action?: Action } | null>(null);
let expiry: ReturnType<typeof setTimeout>;

/** Shows a message briefly. A longer message, or one with an action, stays longer. */
export function toast(message: string, action?: Action): void {
  shown.value = { message, action };
  clearTimeout(expiry);
  expiry = setTimeout(dismiss, (action ? 6000 : 2000) + 50 * message.length);
}

/** Offers to put back a slot that has just changed, until it changes again and Undo would lose that. */
export function offerUndo<Name extends keyof Slots>(
  message: string,
  name: Name,
  before: Slots[Name],
) {
  const after = slots.peek()[name];
  const run = () => changeSlots({ [name]: before } as object);
  toast(message, { label: "Undo", run, hasLapsed: () => slots.value[name] !== after });
}

/** Whether the toast on show has a button that runs this. */
export const isOffered = (run: Action["run"]): boolean => shown.peek()?.action?.run === run;

function dismiss(): void {
  shown.value = null;
}

/** Removes a toast that has a button. Call it on leaving a page, or a stray tap could press it. */
export function withdrawAction(): void {
  if (shown.peek()?.action) dismiss();
}

/**
 * A toast never lies over the page. It goes in the last of these that is on show: the notices under
 * the page, a line that the page keeps for messages, or a sheet, which hides all that is behind it.
 */
const PLACES = ["notices", "page", "sheet"] as const;
const offered = signal<{ rank: number }[]>([]);

/** Offers a place for the toast. */
export function Toasts({ place }: { place: (typeof PLACES)[number] }) {
  const [own] = useState({ rank: PLACES.indexOf(place) });
  useLayoutEffect(() => {
    offered.value = [...offered.value, own].sort((one, other) => one.rank - other.rank);
    return () => {
      offered.value = offered.value.filter((other) => other !== own);
    };
  }, []);
  const { message, action } = (offered.value.at(-1) === own && shown.value) || {};
  const act = () => {
    dismiss();
    action?.run();
  };
  return (
    <div class="toasts" aria-live="polite">
      {message && !action?.hasLapsed?.() && (
        <div class="toast popup prompt" key={message}>
          <p>{message}</p>
          {action && (
            <Button kind="quiet" onClick={act}>
              {action.label}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
