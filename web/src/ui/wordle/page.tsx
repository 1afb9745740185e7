import { useMemo } from "preact/hooks";
import { isPlayableDay, LIMIT, type Source, today } from "../../engine/wordle/game";
import { changeSettings, settings } from "../../storage/settings";
import { Frame } from "../guessing/Frame";
import { TurnRow } from "../guessing/TurnRow";
import { Switch } from "../kit/Switch";
import { useSlot } from "../kit/useSlot";
import type { PageProps, Route } from "../shell/router";
import { Play } from "./Play";
import { UnfinishedList } from "./Unfinished";
import "./wordle.css";

export default function WordlePage({ route }: PageProps) {
  const [hard, setHard] = useSlot("wordle/hard", (stored) => stored ?? false);
  // The day is read once for each visit, so midnight does not take away a game under way.
  const source = useMemo(() => sourceAt(route), [route]);
  if (hard === undefined) return null;
  return (
    <Frame
      title="Wordle"
      rules={{ game: "wordle", hard }}
      route={route}
      plays={[
        ["", "Play"],
        ["daily", "Daily"],
      ]}
      bars={Array.from({ length: LIMIT }, (_, at) => at + 1)}
      help={{ title: "Options", icon: "settings", body: <Options hard={hard} onHard={setHard} /> }}
      record={<UnfinishedList />}
    >
      {(lists) => <Play key={JSON.stringify(source)} source={source} lists={lists} hard={hard} />}
    </Frame>
  );
}

function sourceAt({ path, query }: Route): Source {
  const [day, puzzle, game] = ["day", "puzzle", "game"].map((name) => query.get(name) || undefined);
  if (path[0] === "daily") return { kind: "daily", key: day && isPlayableDay(day) ? day : today() };
  return puzzle ? { kind: "shared", key: puzzle.toLowerCase() } : { kind: "random", key: game };
}

function Options({ hard, onHard }: { hard: boolean; onHard: (hard: boolean) => void }) {
  const { colourBlind } = settings.value;
  const [right, near] = colourBlind ? ["Orange", "Blue"] : ["Green", "Yellow"];
  return (
    <>
      <Switch
        label="Hard mode"
        hint="Each guess must use the letters found so far. A game under way keeps its mode."
        checked={hard}
        onChange={onHard}
      />
      <Switch
        label="Colour-blind colours"
        hint="Orange and blue, each with its own mark."
        checked={colourBlind}
        onChange={(colourBlind) => changeSettings({ colourBlind })}
      />
      <h3 class="caption record-heading">How to play</h3>
      <p>
        Find the word in six guesses. {right} is a letter in its place. {near} is in the word, but
        elsewhere. Grey is not there. If the word is TASTE:
      </p>
      <TurnRow turn={{ guess: "THESE", reply: "GBBYG" }} />
    </>
  );
}
