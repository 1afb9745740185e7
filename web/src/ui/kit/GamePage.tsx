import { type ComponentChildren, type ComponentProps, Fragment } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { IconButton } from "./Button";
import { Page } from "./Page";
import { PlayerRecord } from "./Record";
import { Sheet } from "./Sheet";
import { capitalised } from "./text";
import { Toasts, withdrawAction } from "./toast";
import "./frame.css";

export interface Mode {
  /** The part of its address after the game's name. The first mode's is "". */
  path: string;
  label: string;
  view: ComponentChildren;
  /** Whether it scrolls. A mode that has a board fills one screen instead. */
  scrolls?: boolean;
}

export interface GamePageProps extends ComponentProps<typeof PlayerRecord> {
  route: { path: string[] };
  modes: Mode[];
  /** The second sheet at the top right. The first is the player's record. */
  help: { title: string; icon: "settings" | "help"; body: ComponentChildren };
  children?: ComponentChildren;
}

/** The page of Wordle, Jotto or Hangman: tabs for its modes, the player's record, and its options. */
export function GamePage({ route, modes, help, children, ...record }: GamePageProps) {
  const { game } = record;
  const mode = modes.find(({ path }) => path === route.path[0]) ?? (modes[0] as Mode);
  const [sheet, setSheet] = useState<"record" | "help">();
  const close = () => setSheet(undefined);
  useEffect(() => {
    close();
    window.scrollTo(0, 0);
  }, [route]);
  useLayoutEffect(withdrawAction, [mode.path]);
  const actions = (
    <>
      {!mode.scrolls && <Toasts place="page" />}
      <IconButton icon="chart" label="Your record" onClick={() => setSheet("record")} />
      <IconButton icon={help.icon} label={help.title} onClick={() => setSheet("help")} />
    </>
  );
  const layout = mode.scrolls ? `guess-${mode.path}` : "guess-playing one-screen";
  // The tabs are links, not radio buttons, because Enter must stay free for the game.
  const tab = ({ path, label }: Mode) => (
    <a
      key={path}
      href={`#/${game}${path && `/${path}`}`}
      aria-current={path === mode.path ? "page" : undefined}
    >
      {label}
    </a>
  );
  return (
    <Page title={capitalised(game)} actions={actions} class={`guess guess-${game} ${layout}`}>
      <nav class="segments mode-tabs" aria-label="Modes">
        {modes.map(tab)}
      </nav>
      <Fragment key={route}>{mode.view}</Fragment>
      {children}
      {sheet && (
        <Sheet title={sheet === "help" ? help.title : "Your record"} onClose={close}>
          {sheet === "help" ? help.body : <PlayerRecord {...record} />}
        </Sheet>
      )}
    </Page>
  );
}
