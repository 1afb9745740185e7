import { useState } from "preact/hooks";
import { formatBoard } from "../../../engine/boggle/board";
import { formatLink } from "../../../engine/boggle/deal";
import { settings } from "../../../storage/settings";
import { Button } from "../../kit/Button";
import { Sheet } from "../../kit/Sheet";
import { BoardField, useTypedBoard } from "../BoardField";
import { BoardView } from "../BoardView";
import { Results } from "../together/Results";

/** Takes the letters of a physical board, and starts a game on them or lists their words. */
export function TypedBoard({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  // Only the board that was asked for is listed, since reading its words counts as help.
  const [listed, list] = useState<string>();
  const typed = useTypedBoard(text);
  const { board, rules, game } = typed;
  const deal = { ...rules, seconds: settings.value.seconds, seed: 0, edition: "" };
  const link = board && formatLink({ ...deal, board: formatBoard(board) });
  return (
    <Sheet title="Type a board" class="tall" onClose={onClose}>
      <BoardField typed={typed} onInput={setText} autofocus />
      <div class="actions">
        <Button disabled={!game} onClick={() => list(text)}>
          All words
        </Button>
        <Button kind="primary" disabled={!board} href={link}>
          Play this board
        </Button>
      </div>
      {game && listed === text ? (
        <Results game={game} players={[]} ownWords={[]} />
      ) : (
        <div class="small-board">{board && <BoardView board={board} />}</div>
      )}
    </Sheet>
  );
}
