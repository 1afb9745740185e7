import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  icon: IconName;
  title: string;
  /** Buttons for what to do next. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** What a page shows when it has nothing to show, or cannot go on. */
export function Empty({ icon, title, actions, children }: Props) {
  return (
    <div class="empty stack centred">
      <Icon name={icon} />
      <h2 class="title">{title}</h2>
      {children && <div class="muted">{children}</div>}
      {actions && <div class="row">{actions}</div>}
    </div>
  );
}

export function Loading({ children = "Loading…" }: { children?: ComponentChildren }) {
  return (
    <p class="loading" role="status">
      {children}
    </p>
  );
}
