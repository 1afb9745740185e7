import type { ComponentChildren, ComponentProps } from "preact";
import { rowCount, seededRandom } from "../../../engine/boggle/board";
import { rulesOf } from "../../../engine/boggle/game";
import { allTiles } from "../../../engine/boggle/paths";
import type { Session } from "../../../state/session";
import { settings } from "../../../storage/settings";
import { loadedApart } from "../../kit/apart";
import { Button } from "../../kit/Button";
import { BoardView } from "../BoardView";
import type { Controls } from "./controls";
import type { WordDraft } from "./draft";
import { useTracing } from "./useTracing";

const ShareButton = loadedApart(async () => (await import("../ShareButton")).ShareButton);

interface Props {
  session: Pick<Session, "board" | "game">;
  draft: WordDraft;
  marks?: Pick<ComponentProps<typeof BoardView>, "heat" | "faded" | "chosen">;
  cover?: ComponentChildren;
}

/** The board, with a cover in place of its letters if one is given. */
export function Stage({ session, draft, marks, cover }: Props) {
  const { board } = session;
  const tracing = useTracing(board, draft);
  const random = seededRandom(rulesOf(session.game.peek()).seed + 1);
  const turn = () => Math.floor(4 * random());
  const turns = settings.value.rotateLetters ? allTiles(board).map(turn) : undefined;
  const live = {
    ...tracing,
    ...marks,
    path: draft.path.value,
    cheer: draft.cheer.value,
    turns,
    skipTab: true,
  };
  return (
    <div class="stage" style={{ "--shape": board.columns / rowCount(board) }}>
      <div class="tray">
        <BoardView board={board} {...(cover ? { cover } : live)} />
      </div>
    </div>
  );
}

export function PauseMenu({ session, controls }: { session: Session; controls: Controls }) {
  return (
    <div class="card stack pause-menu centred">
      <h2 class="title">Paused</h2>
      <Button kind="primary" icon="play" onClick={controls.togglePause}>
        Resume
      </Button>
      <div>
        <Button kind="quiet" onClick={controls.newGame}>
          New game
        </Button>
        <ShareButton kind="quiet" game={session.game.value}>
          Share
        </ShareButton>
        {!session.timeUp.value && (
          <Button kind="quiet" onClick={controls.finish}>
            Finish
          </Button>
        )}
      </div>
    </div>
  );
}
