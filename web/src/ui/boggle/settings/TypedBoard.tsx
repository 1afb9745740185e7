import { useState } from "preact/hooks";
import { type Board, formatBoard } from "../../../engine/boggle/board";
import { formatLink } from "../../../engine/boggle/deal";
import { type Rules, rulesFor } from "../../../engine/boggle/id";
import { solve } from "../../../engine/boggle/solve";
import { chosenRules } from "../../../state/rules";
import { settings } from "../../../storage/settings";
import { Button } from "../../kit/Button";
import { Loading } from "../../kit/Empty";
import { Field } from "../../kit/Field";
import { useLexicon } from "../../kit/lexicon";
import { Sheet } from "../../kit/Sheet";
import { BoardView } from "../BoardView";
import { readTypedBoard, sampleBoard } from "../readTypedBoard";
import { Results } from "../together/Results";

/** Takes the letters of a physical board, and starts a game on them or lists their words. */
export function TypedBoard({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  // Only the board that was asked for is listed, since reading its words counts as help.
  const [listed, list] = useState<string>();
  const isListed = listed === text;
  const chosen = chosenRules();
  const { language } = chosen;
  const { board, fault } = readTypedBoard(text, language);
  const rules = board ? rulesFor(board.tiles.length, chosen) : chosen;
  const deal = { ...rules, seconds: settings.value.seconds, seed: 0, edition: "" };
  return (
    <Sheet title="Type a board" class="tall typed-board" onClose={onClose}>
      <Field
        label={`The letters row by row${language.hasQu ? ", with Q for Qu" : ""}`}
        rows={2}
        placeholder={sampleBoard(language)}
        value={text}
        autofocus
        onInput={setText}
      />
      <p class="small muted centred" role="status">
        {board
          ? `Words of ${rules.min} letters or more count.`
          : (fault ?? "Any size from 2×2 to 8×8.")}
      </p>
      <div class="actions">
        <Button disabled={!board} onClick={() => list(text)}>
          All words
        </Button>
        <Button
          kind="primary"
          disabled={!board}
          href={board && formatLink({ ...deal, board: formatBoard(board) })}
        >
          Play this board
        </Button>
      </div>
      {board && isListed && <AllWords board={board} rules={rules} />}
      <div class="small-board">{board && !isListed && <BoardView board={board} />}</div>
    </Sheet>
  );
}

function AllWords({ board, rules }: { board: Board; rules: Rules }) {
  const lexicon = useLexicon(rules.lexicon);
  if (!lexicon) return <Loading />;
  const solution = solve(board, lexicon.graph, rules.min).join(" ");
  const game = { ...board, board: formatBoard(board), solution, lexicon: lexicon.name };
  return <Results game={game} players={[]} ownWords={[]} />;
}
