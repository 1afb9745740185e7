import { type Duel, marked, type Pad } from "../../engine/jotto/duel";
import { languageOf } from "../../engine/words/language";
import { KEEP_FOCUS } from "../kit/press";

export const PAD_HELP = "Tap to cross out, again to ring.";
export const PAD_LABELS = { out: "crossed out", in: "ringed" } as const;

/** The alphabet, for the player's own deductions. The game never reads it. */
export function ScratchPad({ duel, onChange }: { duel: Duel; onChange: (pad: Pad) => void }) {
  const [{ pad }, { alphabet }] = [duel, languageOf(duel.language)];
  const key = (letter: string) => {
    const mark = pad[letter];
    return (
      <button
        key={letter}
        type="button"
        aria-label={mark && `${letter}, ${PAD_LABELS[mark]}`}
        {...KEEP_FOCUS}
        onClick={() => onChange(marked(pad, letter))}
      >
        <span class="jotto-letter glyph" data-mark={mark}>
          {letter}
        </span>
      </button>
    );
  };
  return (
    <fieldset
      class="jotto-pad"
      aria-label="Scratch pad"
      style={{ "--columns": Math.ceil(alphabet.length / 3) }}
      data-no-swipe
    >
      <p class="guess-status">{PAD_HELP}</p>
      {[...alphabet].map(key)}
    </fieldset>
  );
}
