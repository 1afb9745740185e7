import type { ComponentChildren } from "preact";
import { rowCount, seededRandom } from "../../../engine/boggle/board";
import { rulesOf } from "../../../engine/boggle/game";
import { allTiles } from "../../../engine/boggle/paths";
import type { Session } from "../../../state/session";
import { settings } from "../../../storage/settings";
import { Button } from "../../kit/Button";
import { BoardView } from "../BoardView";
import { ShareButton } from "../ShareButton";
import type { Controls } from "./controls";
import type { WordDraft } from "./draft";
import { useTracing } from "./useTracing";

interface Props {
  session: Pick<Session, "board" | "game">;
  draft: WordDraft;
  heat?: number[];
  cover?: ComponentChildren;
}

/** The board, with a cover in place of its letters if one is given. */
export function Stage({ session, draft, heat, cover }: Props) {
  const { board } = session;
  const tracing = useTracing(board, draft);
  const random = seededRandom(rulesOf(session.game.peek()).seed + 1);
  const turn = () => Math.floor(4 * random());
  const turns = settings.value.rotateLetters ? allTiles(board).map(turn) : undefined;
  const live = { ...tracing, path: draft.path.value, heat, turns, skipTab: true };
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
        {session.game.value.seconds > 0 && !session.timeUp.value && (
          <Button kind="quiet" onClick={controls.finish}>
            Finish
          </Button>
        )}
      </div>
    </div>
  );
}
