import { Icon } from "./Icon";
import { isOnControl, useKeys } from "./keys";
import { KEEP_FOCUS } from "./press";
import "./keyboard.css";

/** A key's colour, and a label that tells a screen reader the same thing. */
export interface KeyMark {
  tone: "right" | "near" | "out";
  label: string;
  disabled?: boolean;
}

interface Props {
  onLetter: (letter: string) => void;
  /** The Enter and Delete keys appear only if they are handled. */
  onEnter?: () => void;
  onDelete?: () => void;
  marks?: Readonly<Record<string, KeyMark | undefined>>;
  disabled?: boolean;
}

const ROWS = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];

/** The on-screen keyboard. While it is shown, a physical keyboard works too. */
export function Keyboard({ onLetter, onEnter, onDelete, marks = {}, disabled }: Props) {
  useKeys((event) => {
    const action = disabled ? undefined : actionFor(event);
    action?.();
    return action !== undefined;
  });

  function actionFor(event: KeyboardEvent): (() => void) | undefined {
    if (event.key === "Enter") return isOnControl(event) ? undefined : onEnter;
    if (event.key === "Backspace") return onDelete;
    const letter = event.key.toUpperCase();
    if (!/^[A-Z]$/.test(letter) || marks[letter]?.disabled) return undefined;
    return () => {
      // After typing, Enter should send the word and not press the last button clicked.
      if (onEnter && isOnControl(event)) (event.target as HTMLElement).blur();
      onLetter(letter);
    };
  }

  const letterKey = (letter: string) => (
    <button
      key={letter}
      type="button"
      data-tone={marks[letter]?.tone}
      aria-label={marks[letter] && `${letter}, ${marks[letter].label}`}
      disabled={marks[letter]?.disabled}
      onClick={() => onLetter(letter)}
    >
      {letter}
    </button>
  );
  return (
    <fieldset class="keyboard" aria-label="Keyboard" disabled={disabled} data-no-swipe>
      {ROWS.map((row, index) => (
        <div key={row} {...KEEP_FOCUS}>
          {index === 2 && onEnter && (
            <button type="button" class="keyboard-wide" onClick={onEnter}>
              Enter
            </button>
          )}
          {[...row].map(letterKey)}
          {index === 2 && onDelete && (
            <button type="button" class="keyboard-wide" aria-label="Delete" onClick={onDelete}>
              <Icon name="backspace" />
            </button>
          )}
        </div>
      ))}
    </fieldset>
  );
}
