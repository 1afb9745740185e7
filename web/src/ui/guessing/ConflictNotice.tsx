import type { ComponentChildren } from "preact";
import type { Conflict } from "../../engine/guessing/conflicts";
import type { Turn } from "../../engine/guessing/turns";
import { Button } from "../kit/Button";
import { listed, plural } from "../kit/text";
import { ColourTiles } from "./Tiles";

interface Props {
  turns: Turn[];
  conflict: Conflict;
  onCorrect: () => void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** Names the replies that no word fits, and offers the likeliest correction. */
export function ConflictNotice({ turns, conflict, onCorrect, children }: Props) {
  const words = listed(conflict.turns.map((at) => turns[at]?.guess ?? ""));
  const canCorrect = conflict.corrections.length > 0;
  return (
    <section class="conflict notice stack" role="alert">
      <h2>
        {!canCorrect
          ? `No other word is left with the letters of ${words}`
          : conflict.turns.length > 1
            ? `The replies to ${words} conflict`
            : `No word gives that reply to ${words}`}
      </h2>
      {conflict.corrections.map(({ turn, guess, reply }) => (
        <div class="stack gap-2" key={turn}>
          {guess !== turns[turn]?.guess ? (
            `The likeliest slip: ${turns[turn]?.guess} was meant to be ${guess}.`
          ) : typeof reply === "number" ? (
            `The likeliest slip: ${guess} has ${plural(reply, "jot")}, not ${turns[turn].reply}.`
          ) : (
            <>
              The likeliest slip: row {turn + 1} should be
              <ColourTiles turn={{ guess, reply }} />
            </>
          )}
        </div>
      ))}
      <div class="actions">
        {canCorrect && (
          <Button kind="primary" onClick={onCorrect}>
            Correct it
          </Button>
        )}
        {children}
      </div>
    </section>
  );
}
