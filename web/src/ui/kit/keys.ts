import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../../engine/words/language";
import { BARE_ACCENT, lettersTyped } from "./typing";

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
  const isTaken = event.defaultPrevented || document.querySelector("dialog[open]");
  return !isShortcut(event) && !isTaken && !isWithin(event, FIELDS);
}

/** AltGr, which Windows reports as Ctrl and Alt, and a Mac's Option type letters like Ł. */
function isShortcut(event: KeyboardEvent): boolean {
  const { key, ctrlKey, altKey, metaKey } = event;
  const mayType = altKey && (ctrlKey || /^(Mac|iP)/.test(navigator.platform));
  const types = event.getModifierState("AltGraph") || (mayType && /^Dead$|[^ -~]/.test(key));
  return metaKey || ((ctrlKey || altKey) && !types);
}

/** A dead key, or an accent by itself, which lets any keyboard type Ñ as ~ and then N. */
const isAccent = (key: string) => key === "Dead" || BARE_ACCENT.test(key);
/** The last two keys, not counting those that are only held, like Shift. */
let [previousKey, latestKey] = ["", ""];
window.addEventListener(
  "keydown",
  ({ key }) => {
    if (!/^(Shift|Control|Alt|CapsLock)/.test(key)) [previousKey, latestKey] = [latestKey, key];
  },
  { capture: true },
);

/**
 * The letters that a key enters: usually one, but SS for ß. If it enters none this returns "", and
 * a key that was meant as a letter says why. So try a view's commands first.
 */
export function lettersOf({ key }: KeyboardEvent, language: Language): string {
  if (!/^[^?]$/u.test(key)) return "";
  return lettersTyped(isAccent(previousKey) ? accented(language, key) : key, language);
}

/**
 * With no text field in focus, a browser may send the plain letter after a dead key, and it never
 * says which accent was meant. So take the accented form that the language has, if it has one.
 */
function accented({ alphabet, spellings }: Language, key: string): string {
  const isForm = (letter: string) => {
    const [base, accent] = letter.normalize("NFD");
    return accent && base === key.toUpperCase();
  };
  return [...alphabet, ...Object.keys(spellings)].find(isForm) ?? key;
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
