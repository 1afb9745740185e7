import { isOnControl, useKeys } from "../kit/keys";

/** Lets the Enter key do a view's main action, unless it would press a control. */
export function useEnter(action: (() => void) | undefined): void {
  useKeys((event) => {
    if (!action || event.key !== "Enter" || event.repeat || isOnControl(event)) return false;
    action();
    return true;
  });
}
