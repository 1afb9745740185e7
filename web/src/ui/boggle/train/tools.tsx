/** The small buttons under a card, which jumbles and drills share. */

import type { Trainer } from "../../../storage/trainer";
import { IconButton } from "../../kit/Button";

/** Stops a click from moving the focus, so Space still turns the card and the keyboard stays up. */
export const tool = (onClick: () => void) => ({
  onClick,
  onMouseDown: (event: Event) => event.preventDefault(),
});

export function UndoButton({ trainer }: { trainer: Trainer }) {
  return (
    <IconButton
      icon="undo"
      label="Undo the last rating"
      disabled={!trainer.canUndo}
      {...tool(() => trainer.undo())}
    />
  );
}
