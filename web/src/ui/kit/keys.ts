import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Listens for keys, except browser shortcuts and keys typed in a field or a sheet. The handler
 * returns true if it used the key.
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

export type Commands = Record<string, (() => unknown) | undefined>;

/** Runs a key's command, once however long the key is held. Returns whether it has one. */
export function runCommand({ key, repeat }: KeyboardEvent, commands: Commands): boolean {
  const command = commands[key] ?? commands[key.toLowerCase()];
  if (!repeat) command?.();
  return command !== undefined;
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

const DOUBLE_ENTER_MS = 300;
/** When Enter was let go, if it was the last key. */
let enterReleased = -Infinity;
window.addEventListener("keyup", ({ key, timeStamp }) => {
  enterReleased = key === "Enter" ? timeStamp : -Infinity;
});

/**
 * Lets the Enter key do a view's main action, unless it would press a control. The second half of
 * a double Enter does nothing, because the first half has just brought up this view.
 */
export function useEnter(action: (() => void) | undefined): void {
  useKeys((event) => {
    if (!action || event.key !== "Enter" || event.repeat || isOnControl(event)) return false;
    if (event.timeStamp - enterReleased > DOUBLE_ENTER_MS) action();
    return true;
  });
}

/** Attributes that stop a phone from correcting, completing or remembering a word. */
export const PLAIN_TYPING = {
  autocomplete: "off",
  // In lower case, Preact would set the boolean property of that name, and "off" is truthy.
  autoCorrect: "off",
  autocapitalize: "characters",
  spellcheck: false,
} as const;
