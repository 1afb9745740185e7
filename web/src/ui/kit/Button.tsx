import type { ButtonHTMLAttributes } from "preact";
import { Icon, type IconName } from "./Icon";
import { classes } from "./text";

type Props = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "icon"> & {
  kind?: "primary" | "quiet" | "danger" | "icon-only";
  icon?: IconName;
  class?: string;
  /** Makes it a link. */
  href?: string;
};

export function Button({ kind, icon, href, children, class: extra, ...rest }: Props) {
  const look = classes("button", kind, extra);
  const content = [icon && <Icon key="icon" name={icon} />, children];
  return href ? (
    <a class={look} href={href} {...(rest as object)}>
      {content}
    </a>
  ) : (
    <button type="button" class={look} {...rest}>
      {content}
    </button>
  );
}

export function IconButton({ label, ...rest }: Props & { icon: IconName; label: string }) {
  return <Button kind="icon-only" aria-label={label} title={label} {...rest} />;
}
