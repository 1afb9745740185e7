import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";
import "./linkRow.css";

interface Props {
  href: string;
  name: string;
  /** An icon, or another small picture. */
  icon?: IconName;
  emblem?: ComponentChildren;
  /** A few words about it. */
  children: string;
}

/** A large link to a game, or to a way of playing one. Put these in a `.link-rows`. */
export function LinkRow({ href, name, icon, emblem, children }: Props) {
  return (
    <a class="card" href={href}>
      {icon ? (
        <span class="link-row-icon">
          <Icon name={icon} />
        </span>
      ) : (
        emblem
      )}
      <span>
        <b>{name}</b> <span class="field-hint">{children}</span>
      </span>
      <Icon name="forward" />
    </a>
  );
}
