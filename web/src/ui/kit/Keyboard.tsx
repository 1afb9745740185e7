import { useContext } from "preact/hooks";
import { ENGLISH } from "../../engine/words/language";
import { Icon } from "./Icon";
import { isOnControl, lettersOf, useKeys } from "./keys";
import { KEEP_FOCUS } from "./press";
import { toast } from "./toast";
import { WordsIn } from "./WordLink";
import "./keyboard.css";

/** A key's colour, and a label that tells a screen reader the same thing. */
export interface KeyMark {
  tone: "right" | "near" | "out";
  label: string;
  disabled?: boolean;
  /** Whether a press takes back the one that marked the key. A double tap must not do both. */
  undoes?: boolean;
}

interface Props {
  /** If Enter is handled, a word is being typed, and one key may give two letters: SS for ß. */
  onLetter: (letter: string) => void;
  /** What a tap on a letter does, if it does not type. A physical key still types. */
  onTap?: (letter: string) => void;
  /** The Enter and Delete keys appear only if they are handled. */
  onEnter?: () => void;
  onDelete?: () => void;
  marks: Readonly<Record<string, KeyMark | undefined>>;
  disabled?: boolean;
}

/** The keyboard of the view's language. While it is shown, a physical keyboard works too. */
export function Keyboard({
  onLetter,
  onTap = onLetter,
  onEnter,
  onDelete,
  marks,
  disabled,
}: Props) {
  const language = useContext(WordsIn) ?? ENGLISH;
  useKeys((event) => {
    const action = disabled ? undefined : actionFor(event);
    action?.();
    return action !== undefined;
  });

  function actionFor(event: KeyboardEvent): (() => void) | undefined {
    if (event.key === "Enter") return isOnControl(event) ? undefined : onEnter;
    if (event.key === "Backspace") return onDelete;
    const typed = lettersOf(event, language);
    if (typed.length > 1 && !onEnter) {
      return () => toast(`${event.key} is written ${typed}. Choose one letter at a time.`);
    }
    const letters = [...typed].filter((letter) => !marks[letter]?.disabled).join("");
    if (!letters) return undefined;
    return () => {
      // After typing, Enter should send the word and not press the last button clicked.
      if (onEnter && isOnControl(event)) (event.target as HTMLElement).blur();
      onLetter(letters);
    };
  }

  const letterKey = (letter: string) => (
    <button
      key={letter}
      type="button"
      data-tone={marks[letter]?.tone}
      data-action={marks[letter]?.undoes ? "undo" : undefined}
      aria-label={marks[letter] && `${letter}, ${marks[letter].label}`}
      disabled={marks[letter]?.disabled}
      onClick={() => onTap(letter)}
    >
      {letter}
    </button>
  );
  const rows = language.keyboard;
  const last = rows.at(-1) as string;
  // Enter and Delete are each as wide as one and a half letters.
  const columns = Math.max(10, last.length + 3, ...rows.map((row) => row.length));
  return (
    <fieldset
      class="keyboard"
      aria-label="Keyboard"
      disabled={disabled}
      style={{ "--columns": columns, "--rows": rows.length }}
      data-no-swipe
    >
      {rows.map((row) => (
        <div key={row} {...KEEP_FOCUS}>
          {row === last && onEnter && (
            <button type="button" class="keyboard-wide" onClick={onEnter}>
              Enter
            </button>
          )}
          {[...row].map(letterKey)}
          {row === last && onDelete && (
            <button type="button" class="keyboard-wide" aria-label="Delete" onClick={onDelete}>
              <Icon name="backspace" />
            </button>
          )}
        </div>
      ))}
    </fieldset>
  );
}
