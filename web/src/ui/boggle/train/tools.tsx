/** What jumbles and drills share: their props, and the small buttons under a card. */

import type { ComponentChildren } from "preact";
import type { Turn } from "../../../engine/training/sitting";
import type { Trainer } from "../../../state/trainer";
import { IconButton } from "../../kit/Button";
import { KEEP_FOCUS } from "../../kit/press";
import type { Play } from "./play";

export interface CardProps {
  trainer: Trainer;
  turn: Turn;
  play: Play;
}

export const tool = (onClick: () => void) => ({ onClick, ...KEEP_FOCUS });

export function Tools({ trainer, children }: { trainer: Trainer; children: ComponentChildren }) {
  const undo = tool(() => trainer.undo());
  return (
    <div class="train-tools line centred gap-1">
      <IconButton icon="undo" label="Undo the last rating" disabled={!trainer.canUndo} {...undo} />
      {children}
    </div>
  );
}
