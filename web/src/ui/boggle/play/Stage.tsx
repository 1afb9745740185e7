import { useMemo } from "preact/hooks";
import { rowCount, seededRandom } from "../../../engine/boggle/board";
import { rulesOf } from "../../../engine/boggle/game";
import { allTiles } from "../../../engine/boggle/paths";
import { settings } from "../../../storage/settings";
import { Button } from "../../kit/Button";
import { BoardView } from "../BoardView";
import { shareGame } from "../captions";
import type { Session } from "../session";
import type { Controls } from "./controls";
import type { WordDraft } from "./draft";
import { useTracing } from "./useTracing";

interface Props {
  session: Session;
  draft: WordDraft;
  heat?: number[];
  controls: Controls;
}

/** The board, or the pause menu in its place. */
export function Stage({ session, draft, heat, controls }: Props) {
  const { board } = session;
  const tracing = useTracing(board, draft);
  const turns = useMemo(() => {
    const random = seededRandom(rulesOf(session.game.peek()).seed + 1);
    return allTiles(board).map(() => Math.floor(4 * random()));
  }, []);
  return (
    <div class="stage" style={{ "--shape": board.columns / rowCount(board) }}>
      <div class="tray">
        {session.covered.value ? (
          <BoardView board={board} cover={<PauseMenu session={session} controls={controls} />} />
        ) : (
          <BoardView
            board={board}
            path={draft.path.value}
            heat={heat}
            turns={settings.value.rotateLetters ? turns : undefined}
            skipTab
            {...tracing}
          />
        )}
      </div>
    </div>
  );
}

function PauseMenu({ session, controls }: { session: Session; controls: Controls }) {
  return (
    <div class="card stack pause-menu">
      <h2>Paused</h2>
      <Button kind="primary" icon="play" onClick={controls.togglePause}>
        Resume
      </Button>
      <div>
        <Button kind="quiet" onClick={controls.refresh}>
          New game
        </Button>
        <Button kind="quiet" onClick={() => shareGame(session.game.value)}>
          Share
        </Button>
      </div>
    </div>
  );
}
