import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Button";
import { classes } from "./text";

interface Props {
  title: string;
  /** Where the top left button leads: home unless given. */
  back?: string;
  /** What stands at the top right. */
  actions?: ComponentChildren;
  /** Replaces the whole top bar. It must hold the page's h1. */
  header?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export function Page({ title, back, actions, header, class: extra, children }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    document.title = title === "Anadrome" ? title : `${title} · Anadrome`;
    window.scrollTo(0, 0);
  }, [title]);
  // Screen readers start from the focus. Moving it forces a layout, so it waits for the first frame.
  useEffect(() => {
    if (document.activeElement === document.body) frame.current?.focus({ preventScroll: true });
  }, [title]);
  return (
    <div class={classes("page", extra)} ref={frame} tabIndex={-1}>
      {header ?? (
        <header class="bar">
          <IconButton icon="back" label={back ? "Back" : "Home"} href={back ?? "#/"} />
          <h1>{title}</h1>
          <div class="bar-actions">{actions}</div>
        </header>
      )}
      <main class="stack gap-4">{children}</main>
    </div>
  );
}
