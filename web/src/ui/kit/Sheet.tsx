import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Button";
import { closeOnBack, followInPlace } from "./historyState";
import { classes } from "./text";
import { Toasts } from "./toast";

interface Props {
  title: string;
  onClose: () => void;
  /** Whether it has an address of its own, as Define has. The router then handles Back. */
  hasAddress?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open while it is rendered. It rises from the bottom of a phone's screen. */
export function Sheet({ title, onClose, hasAddress, class: extra, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  // The backdrop closes it at the end of a tap. Any sooner, and the tap would press the page below.
  const isOnBackdrop = useRef(false);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, and not just removing it, gives the focus back to where it was.
    return () => element?.close();
  }, []);
  const latest = useRef(onClose);
  latest.current = onClose;
  useLayoutEffect(() => (hasAddress ? undefined : closeOnBack(() => latest.current())), []);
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
      onClick={(event) => {
        if (isOnBackdrop.current && event.target === dialog.current) close();
        else if (!hasAddress) followInPlace(event);
      }}
    >
      <Toasts place="sheet" />
      <div class="stack">
        <header class="spread">
          <h2 class="title">{title}</h2>
          <IconButton icon="close" label="Close" onClick={close} />
        </header>
        {children}
      </div>
    </dialog>
  );
}
