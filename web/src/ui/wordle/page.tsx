import { LIMIT } from "../../engine/wordle/game";
import { settings } from "../../storage/settings";
import { Frame } from "../guessing/Frame";
import { TurnRow } from "../guessing/TurnRow";
import { Switch } from "../kit/Switch";
import { setting } from "../kit/setting";
import type { PageProps } from "../shell/router";
import { Play } from "./Play";
import "./wordle.css";

export default function WordlePage({ route }: PageProps) {
  return (
    <Frame
      title="Wordle"
      rules={{ game: "wordle", hard: settings.value.hardWordle }}
      route={route}
      plays={[
        ["", "Play"],
        ["daily", "Daily"],
      ]}
      bars={Array.from({ length: LIMIT }, (_, at) => at + 1)}
      help={{ title: "Options", icon: "settings", body: <Options /> }}
    >
      {(lists) => <Play key={route} route={route} lists={lists} />}
    </Frame>
  );
}

function Options() {
  const [right, near] = settings.value.colourBlind ? ["Orange", "Blue"] : ["Green", "Yellow"];
  return (
    <>
      <Switch
        label="Hard mode"
        hint="Each guess must use the letters found so far. A game under way keeps its mode."
        {...setting("hardWordle")}
      />
      <Switch
        label="Colour-blind colours"
        hint="Orange and blue, each with its own mark."
        {...setting("colourBlind")}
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
