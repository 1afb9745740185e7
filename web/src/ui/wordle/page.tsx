import { GAMES } from "../../engine/guessing/variants";
import { settings } from "../../storage/settings";
import { Frame } from "../guessing/Frame";
import { TurnRow } from "../guessing/TurnRow";
import { Button } from "../kit/Button";
import { Segmented } from "../kit/Segmented";
import { Switch } from "../kit/Switch";
import { setting } from "../kit/setting";
import type { PageProps } from "../shell/router";
import { Play } from "./Play";
import "./wordle.css";

export default function WordlePage({ route }: PageProps) {
  const { hardWordle: hard, evilWordle: evil, wordleLength: length } = settings.value;
  // Everyone has the same daily word, so it is always the usual game.
  const options = route.path[0] === "daily" ? { hard } : { hard, evil, length };
  return (
    <Frame
      rules={{ game: "wordle", ...options }}
      route={route}
      hasDaily
      bars={Array.from({ length: GAMES.wordle.limit }, (_, at) => at + 1)}
      help={{ title: "Options", icon: "settings", body: <Options /> }}
    >
      {(variant) => <Play route={route} variant={variant} />}
    </Frame>
  );
}

function Options() {
  const [right, near] = settings.value.colourBlind ? ["Orange", "Blue"] : ["Green", "Yellow"];
  return (
    <>
      <Button icon="pencil" href="#/setwords/wordle">
        Set words for a friend
      </Button>
      <Segmented
        label="Letters"
        hint="The daily word always has five."
        options={GAMES.wordle.lengths.map((length) => [length, String(length)])}
        {...setting("wordleLength")}
      />
      <Switch
        label="Evil"
        hint="A random word dodges your guesses for as long as it can. There is no limit."
        {...setting("evilWordle")}
      />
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
      <h3 class="caption">How to play</h3>
      <p>
        Find the word in six guesses. {right} is a letter in its place. {near} is in the word, but
        elsewhere. Grey is not there. If the word is TASTE:
      </p>
      <TurnRow turn={{ guess: "THESE", reply: "GBBYG" }} />
    </>
  );
}
