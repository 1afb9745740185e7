/** The screen of a game, alone or in a room: a bar, the word being made, the board and a footer. */

import type { ComponentChildren, ComponentProps } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { seededRandom } from "../../../engine/boggle/board";
import { foundIn, rulesOf } from "../../../engine/boggle/game";
import { allTiles } from "../../../engine/boggle/paths";
import type { Playing } from "../../../state/playing";
import { settings } from "../../../storage/settings";
import { Button, IconButton } from "../../kit/Button";
import { type Commands, useKeys } from "../../kit/keys";
import { Page } from "../../kit/Page";
import { KEEP_FOCUS } from "../../kit/press";
import { Stage } from "../BoardView";
import { handleKey } from "./controls";
import { WordDraft } from "./draft";
import { Feedback } from "./Feedback";
import { useTracing } from "./useTracing";

interface Props extends Pick<ComponentProps<typeof Stage>, "heat" | "faded" | "chosen" | "cover"> {
  session: Playing;
  commands?: Commands;
  back: ComponentChildren;
  timer: ComponentChildren;
  score: ComponentChildren;
  metrics?: ComponentChildren;
  /** A message with buttons under the board. A screen reader announces it. */
  prompt?: ComponentChildren;
  /** The footer's lines. */
  children: ComponentChildren;
}

export function PlayScreen({ session, commands, metrics, prompt, children, ...props }: Props) {
  const { back, timer, score, cover, ...marks } = props;
  const [board, isPaused] = [session.board, session.paused.value];
  const { display, tapToSpell, rotateLetters } = settings.value;
  const draft = useMemo(() => new WordDraft(session), []);
  useLayoutEffect(() => draft.clear(), [isPaused, board]);
  const turnBoard = () => session.turnBoard();
  const onKey = (event: KeyboardEvent) =>
    handleKey(event, draft, { ...commands, "/": turnBoard }, isPaused);
  useKeys(onKey);

  const random = seededRandom(rulesOf(session.game.peek()).seed + 1);
  const turns = rotateLetters ? allTiles(board).map(() => Math.floor(4 * random())) : undefined;
  const drawn = { path: draft.path.value, cheer: draft.cheer.value, turns, ...marks };
  const live = { ...useTracing(board, draft), ...drawn, skipTab: true };
  const isSpelling = tapToSpell && draft.traced.value.length > 0;
  const found = [...foundIn(session.game.value)].reverse().join(" ");
  const header = (
    <header class="bar">
      <div class="bar-actions">
        {back}
        <IconButton icon="turn" label="Turn the board" onClick={turnBoard} {...KEEP_FOCUS} />
      </div>
      <h1 class="visually-hidden">Boggle</h1>
      {timer}
      {score}
    </header>
  );
  return (
    <Page title="Boggle" class="play" header={header}>
      {metrics}
      <Feedback session={session} draft={draft} onKey={onKey} />
      <Stage board={board} {...(cover ? { cover } : live)} />
      <section class="play-footer" aria-label="Progress">
        <div class="time-up prompt" aria-live="polite">
          {!isSpelling && prompt}
        </div>
        {isSpelling ? <SpellingButtons draft={draft} /> : children}
        {display !== "hide" && !isPaused && <p class="found-words word muted">{found}</p>}
      </section>
    </Page>
  );
}

function SpellingButtons({ draft }: { draft: WordDraft }) {
  return (
    <div class="actions">
      <Button icon="close" onClick={() => draft.clear()}>
        Clear
      </Button>
      <Button kind="primary" icon="check" onClick={() => draft.submit()}>
        Enter
      </Button>
    </div>
  );
}
