import { Icon, type IconName } from "./Icon";
import "./linkRow.css";

interface Props {
  href: string;
  name: string;
  icon: IconName;
  /** A few words about it. */
  children: string;
}

/** A large link to a game, or to a way of playing one. Put these in a `.link-rows`. */
export function LinkRow({ href, name, icon, children }: Props) {
  return (
    <a class="card" href={href}>
      <Icon name={icon} />
      <span>
        <b>{name}</b> <span class="field-hint">{children}</span>
      </span>
      <Icon name="forward" />
    </a>
  );
}
