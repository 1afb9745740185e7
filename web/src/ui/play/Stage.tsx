import { useMemo } from "preact/hooks";
import { rowCount, seededRandom } from "../../engine/boggle/board";
import { rulesOf } from "../../engine/boggle/game";
import { allTiles } from "../../engine/boggle/paths";
import { settings } from "../../storage/settings";
import { BoardView } from "../boggle/BoardView";
import { shareGame } from "../boggle/captions";
import type { Session } from "../boggle/session";
import { Button } from "../kit/Button";
import type { Controls } from "./controls";
import type { WordEntry } from "./entry";
import { useTracing } from "./useTracing";

interface Props {
  session: Session;
  entry: WordEntry;
  heat?: number[];
  controls: Controls;
}

/** The board in play, or its cover. */
export function Stage({ session, entry, heat, controls }: Props) {
  const { board } = session;
  const tracing = useTracing(board, entry);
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
            path={entry.path.value}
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
