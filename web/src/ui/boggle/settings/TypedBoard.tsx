import { useState } from "preact/hooks";
import { type Board, formatBoard } from "../../../engine/boggle/board";
import { formatLink } from "../../../engine/boggle/deal";
import { diceFor } from "../../../engine/boggle/id";
import { settings } from "../../../storage/settings";
import { Button } from "../../kit/Button";
import { PLAIN_TYPING } from "../../kit/keys";
import { Sheet } from "../../kit/Sheet";
import { navigate } from "../../shell/router";
import { BoardView } from "../BoardView";
import { readTypedBoard } from "../readTypedBoard";

/** Takes the letters of a physical board, and starts a game on them. */
export function TypedBoard({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  const { board, fault } = readTypedBoard(text);
  return (
    <Sheet title="Type a board" class="tall" onClose={onClose}>
      <label for="typed-board" class="field-hint">
        The letters row by row, with Q for Qu. Any size from 2×2 to 8×8.
      </label>
      <textarea
        id="typed-board"
        class="input word"
        rows={2}
        placeholder="pers latg sine ters"
        value={text}
        autofocus
        {...PLAIN_TYPING}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div class="typed-preview" role="status">
        {board ? <BoardView board={board} /> : <p class="small muted">{fault}</p>}
      </div>
      <Button
        kind="primary"
        disabled={!board}
        onClick={() => board && navigate(linkFor(board), { replace: true })}
      >
        Play this board
      </Button>
    </Sheet>
  );
}

function linkFor(board: Board): string {
  const { dice, min, lexicon, seconds } = settings.value;
  const rules = { dice: diceFor(board.tiles.length, dice), min, lexicon };
  return formatLink({ ...rules, seconds, seed: 0, edition: "", board: formatBoard(board) });
}
