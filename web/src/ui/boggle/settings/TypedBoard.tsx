import { useState } from "preact/hooks";
import { type Board, formatBoard } from "../../../engine/boggle/board";
import { formatLink } from "../../../engine/boggle/deal";
import { diceFor } from "../../../engine/boggle/id";
import { chosenLanguage, chosenRules } from "../../../state/rules";
import { settings } from "../../../storage/settings";
import { Button } from "../../kit/Button";
import { PLAIN_TYPING } from "../../kit/keys";
import { Sheet } from "../../kit/Sheet";
import { navigate } from "../../shell/router";
import { BoardView } from "../BoardView";
import { readTypedBoard, sampleBoard } from "../readTypedBoard";

/** Takes the letters of a physical board, and starts a game on them. */
export function TypedBoard({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  const language = chosenLanguage();
  const { board, fault } = readTypedBoard(text, language);
  return (
    <Sheet title="Type a board" class="tall" onClose={onClose}>
      <label for="typed-board" class="field-hint">
        The letters row by row{language.hasQu && ", with Q for Qu"}. Any size from 2×2 to 8×8.
      </label>
      <textarea
        id="typed-board"
        class="input word"
        rows={2}
        placeholder={sampleBoard(language)}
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
  const [rules, { seconds }] = [chosenRules(), settings.value];
  const dice = diceFor(board.tiles.length, rules.dice);
  return formatLink({ ...rules, dice, seconds, seed: 0, edition: "", board: formatBoard(board) });
}
