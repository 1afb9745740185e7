import { signal } from "@preact/signals";

interface Action {
  label: string;
  run: () => void;
}

const shown = signal<{ message: string; action?: Action } | null>(null);
let expiry: ReturnType<typeof setTimeout>;

/** Shows a message briefly. A longer message, or one with an action, stays longer. */
export function toast(message: string, action?: Action): void {
  shown.value = { message, action };
  clearTimeout(expiry);
  expiry = setTimeout(dismiss, (action ? 6000 : 2000) + 50 * message.length);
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

/** A modal sheet hides all else from screen readers, so it holds one of these too. */
export function Toasts() {
  const { message, action } = shown.value ?? {};
  const act = () => {
    dismiss();
    action?.run();
  };
  return (
    <div class="toasts" aria-live="polite">
      {message && (
        <div class="toast popup" key={message}>
          <span>{message}</span>
          {action && (
            <button type="button" onClick={act}>
              {action.label}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
