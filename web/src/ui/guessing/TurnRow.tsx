import type { ComponentChildren } from "preact";
import type { Reply, Turn } from "../../engine/guessing/turns";
import { classes } from "../kit/text";
import { explainGrey } from "./captions";
import { Jots } from "./Jots";
import { ColourTiles, LetterTiles } from "./Tiles";

interface Props {
  turn: Turn;
  /** Lets the player change the reply. */
  onChange?: (reply: Reply) => void;
  hideNote?: boolean;
  class?: string;
  /** Buttons at the end of the row. */
  children?: ComponentChildren;
}

/** A turn of either game, with a note under it if a repeated letter is grey. */
export function TurnRow({ turn, onChange, hideNote, class: extra, children }: Props) {
  const { guess, reply } = turn;
  const note = !hideNote && explainGrey(turn);
  return (
    <div class={classes("stack gap-2", extra)}>
      <div class="line">
        {typeof reply === "string" ? (
          <ColourTiles turn={{ guess, reply }} onChange={onChange} />
        ) : (
          <>
            <LetterTiles word={guess} label={guess} />
            <Jots turn={{ guess, reply }} onChange={onChange} />
          </>
        )}
        {children}
      </div>
      {note && <p class="turn-note field-hint">{note}</p>}
    </div>
  );
}
