import { GamePage } from "../kit/GamePage";
import { PlayerRecord } from "../kit/Record";
import type { PageProps } from "../shell/router";
import { ALONE, Alone, FromLink } from "./Alone";
import { Assist } from "./Assist";
import { FRIEND, Friend } from "./Friend";
import { MyWord } from "./MyWord";
import { OptionFields } from "./OptionFields";
import "./hangman.css";
import "./scene.css";

const [MINE, ASSIST] = ["#/hangman/mine", "#/hangman/assist"];
const MODES = [
  [ALONE, "Play"],
  [FRIEND, "Friend"],
  [MINE, "My word"],
  [ASSIST, "Assist"],
] as const;

export default function HangmanPage({ route }: PageProps) {
  const mode = MODES.find(([href]) => href === `${ALONE}/${route.path[0]}`)?.[0] ?? ALONE;
  const code = route.query.get("puzzle");
  const record = <PlayerRecord game="hangman" measure="Misses" bars={[0, 1, 2, 3, 4, 5]} />;
  return (
    <GamePage
      title="Hangman"
      route={route}
      modes={MODES}
      current={mode}
      record={record}
      help={{ title: "Options", icon: "settings", body: <OptionsAndRules /> }}
      class="guess-playing one-screen hang"
    >
      {mode === ALONE && (code ? <FromLink key={route} code={code} /> : <Alone key={route} />)}
      {mode === FRIEND && <Friend key={route} path={route.path.slice(1)} />}
      {mode === MINE && <MyWord key={route} />}
      {mode === ASSIST && <Assist />}
    </GamePage>
  );
}

function OptionsAndRules() {
  return (
    <>
      <OptionFields />
      <p class="field-hint">A game under way keeps its options.</p>
      <h3 class="caption record-heading">How to play</h3>
      <p>
        Find the word a letter at a time. A letter that is not in it costs a life. So does a wrong
        word when you play alone. With a friend it is free, but you must then wait five seconds.
      </p>
    </>
  );
}
