import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Button";
import { classes } from "./text";
import { Toasts } from "./toast";

interface Props {
  title: string;
  onClose: () => void;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open while it is rendered. It rises from the bottom of a phone's screen. */
export function Sheet({ title, onClose, class: extra, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  // The backdrop closes it at the end of a tap. Any sooner, and the tap would press the page below.
  const isOnBackdrop = useRef(false);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, and not just removing it, gives the focus back to where it was.
    return () => element?.close();
  }, []);
  // `onClose` may take a moment, as going back does, and a double click must not call it twice.
  const close = () => {
    dialog.current?.close();
    onClose();
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it, through onCancel
    <dialog
      ref={dialog}
      class={classes("sheet", extra)}
      aria-label={title}
      onCancel={(event) => event.target === dialog.current && onClose()}
      onPointerDown={(event) => (isOnBackdrop.current = event.target === dialog.current)}
      onClick={(event) => isOnBackdrop.current && event.target === dialog.current && close()}
    >
      <div class="stack">
        <header>
          <h2>{title}</h2>
          <IconButton icon="close" label="Close" onClick={close} />
        </header>
        {children}
      </div>
      <Toasts />
    </dialog>
  );
}
