import { useState } from "preact/hooks";
import { type Board, formatBoard } from "../../../engine/boggle/board";
import { formatLink } from "../../../engine/boggle/deal";
import { type Rules, rulesFor } from "../../../engine/boggle/id";
import { solve } from "../../../engine/boggle/solve";
import { chosenRules } from "../../../state/rules";
import { settings } from "../../../storage/settings";
import { Button } from "../../kit/Button";
import { Loading } from "../../kit/Empty";
import { PLAIN_TYPING } from "../../kit/keys";
import { useLexicon } from "../../kit/lexicon";
import { Sheet } from "../../kit/Sheet";
import { BoardView } from "../BoardView";
import { readTypedBoard, sampleBoard } from "../readTypedBoard";
import { Results } from "../together/Results";

/** Takes the letters of a physical board, and starts a game on them or lists their words. */
export function TypedBoard({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  const [isListed, setListed] = useState(false);
  const chosen = chosenRules();
  const { language } = chosen;
  const { board, fault } = readTypedBoard(text, language);
  const rules = board ? rulesFor(board.tiles.length, chosen) : chosen;
  const deal = { ...rules, seconds: settings.value.seconds, seed: 0, edition: "" };
  return (
    <Sheet title="Type a board" class="tall typed-board" onClose={onClose}>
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
        onInput={(event) => {
          setText(event.currentTarget.value);
          setListed(false);
        }}
      />
      <p class="small muted centred" role="status">
        {board ? `Words of ${rules.min} letters or more count.` : fault}
      </p>
      <div class="actions">
        <Button disabled={!board} onClick={() => setListed(true)}>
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
