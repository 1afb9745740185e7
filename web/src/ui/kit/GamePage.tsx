import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "./Button";
import { Page } from "./Page";
import { Sheet } from "./Sheet";
import { classes } from "./text";
import "./frame.css";

interface Props {
  title: string;
  route: { path: string[] };
  /** Each mode's address and name, and the address of the one on show. */
  modes: readonly (readonly [href: string, label: string])[];
  current: string;
  /** The contents of the two sheets at the top right. */
  record: ComponentChildren;
  help: { title: string; icon: "settings" | "help"; body: ComponentChildren };
  class: string;
  children: ComponentChildren;
}

/** The page of Wordle, Jotto or Hangman: tabs for its modes, the player's record, and its options. */
export function GamePage(props: Props) {
  const { title, route, modes, current, record, help } = props;
  const [sheet, setSheet] = useState<"record" | "help">();
  const close = () => setSheet(undefined);
  useEffect(() => {
    close();
    window.scrollTo(0, 0);
  }, [route]);
  const actions = (
    <>
      <IconButton icon="chart" label="Your record" onClick={() => setSheet("record")} />
      <IconButton icon={help.icon} label={help.title} onClick={() => setSheet("help")} />
    </>
  );
  // The tabs are links, not radio buttons, because Enter must stay free for the game.
  return (
    <Page title={title} actions={actions} class={classes("guess", props.class)}>
      <nav class="segments mode-tabs" aria-label="Modes">
        {modes.map(([href, label]) => (
          <a key={href} href={href} aria-current={href === current ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      {props.children}
      {sheet && (
        <Sheet title={sheet === "help" ? help.title : "Your record"} onClose={close}>
          {sheet === "help" ? help.body : record}
        </Sheet>
      )}
    </Page>
  );
}
