import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Hears the keys that are meant for the page: not shortcuts of the browser, nor keys typed in a
 * field or a sheet. A handler returns true for a key that it has used.
 */
export function useKeys(handle: (event: KeyboardEvent) => boolean | undefined): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (isForPage(event) && latest.current(event)) event.preventDefault();
    };
    window.addEventListener("keydown", listen);
    return () => window.removeEventListener("keydown", listen);
  }, []);
}

/** Whether Enter or Space would press a control that has the focus. */
export const isOnControl = (event: KeyboardEvent): boolean =>
  isWithin(event, "a, button, summary, input");

function isForPage(event: KeyboardEvent): boolean {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  const isTaken = event.defaultPrevented || document.querySelector("dialog[open]");
  return !isShortcut && !isTaken && !isWithin(event, FIELDS);
}

const FIELDS = "textarea, select, input:not([type=radio], [type=checkbox])";

const isWithin = (event: Event, selector: string): boolean =>
  event.target instanceof Element && event.target.closest(selector) !== null;
