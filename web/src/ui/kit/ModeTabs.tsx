interface Props {
  /** Each mode's address and name. */
  modes: readonly (readonly [href: string, label: string])[];
  /** The address of the mode on show. */
  current: string;
}

/** Links, not radio buttons: each mode has an address, and Enter must stay free for the game. */
export function ModeTabs({ modes, current }: Props) {
  return (
    <nav class="segments mode-tabs" aria-label="Modes">
      {modes.map(([href, label]) => (
        <a key={href} href={href} aria-current={href === current ? "page" : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
}
