/** The small buttons under a card, which jumbles and drills share. */

import type { Trainer } from "../../../state/trainer";
import { IconButton } from "../../kit/Button";
import { KEEP_FOCUS } from "../../kit/press";

export const tool = (onClick: () => void) => ({ onClick, ...KEEP_FOCUS });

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
