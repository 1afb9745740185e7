import type { ButtonHTMLAttributes } from "preact";
import { classes } from "../kit/text";

type Props = Omit<ButtonHTMLAttributes, "class"> & { class?: string | false; isChosen?: boolean };

/** A word that can be tapped. With `isChosen`, it is one that can be switched on and off. */
export const WordChip = ({ class: look, isChosen, ...rest }: Props) => (
  <button type="button" class={classes("chip word", look)} aria-pressed={isChosen} {...rest} />
);
