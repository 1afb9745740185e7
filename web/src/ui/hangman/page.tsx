import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { ENGLISH, type Language, languageOf } from "../../engine/words/language";
import { chosenLexicon, lexiconIn } from "../../storage/lexicons";
import { anyCatalogue } from "../../storage/pack";
import { Loading } from "../kit/Empty";
import { GamePage } from "../kit/GamePage";
import { PlayerRecord } from "../kit/Record";
import { Trouble } from "../kit/Trouble";
import { useAnswer } from "../kit/useAsync";
import { MissingLanguage } from "../shell/data/MissingLanguage";
import type { PageProps } from "../shell/router";
import { ALONE, Alone, FromLink } from "./Alone";
import { Assist } from "./Assist";
import { coach } from "./coach";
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
  // History names the language of a game that it resumes.
  const language = languageOf(route.query.get("language") ?? chosenLexicon.value?.language.code);
  const variant = language === ENGLISH ? undefined : language.name;
  const record = (
    <PlayerRecord variant={variant} game="hangman" measure="Misses" bars={[0, 1, 2, 3, 4, 5]} />
  );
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
      {mode === ALONE && code && <FromLink key={route} code={code} />}
      {mode === ALONE && !code && <InLanguage key={route} view={Alone} language={language} />}
      {mode === FRIEND && <Friend key={route} path={route.path.slice(1)} />}
      {mode === MINE && <InLanguage key={route} view={MyWord} language={language} />}
      {mode === ASSIST && <InLanguage key={route} view={Assist} language={language} />}
    </GamePage>
  );
}

type ViewProps = { language: Language };

/** Shows a view once its language is known to be on this site. */
function InLanguage({ view: View, language }: ViewProps & { view: FunctionComponent<ViewProps> }) {
  const { fresh: isKnown, error, retry } = useAnswer(anyCatalogue, null);
  const isHere = !!lexiconIn(language);
  // Start the worker now, so that the first hint does not wait for it.
  useEffect(() => void (isHere && coach(language)), [language, isHere]);
  if (!isKnown) return error ? <Trouble error={error} onRetry={retry} /> : <Loading />;
  if (!isHere) return <MissingLanguage language={language} what="game" />;
  return <View key={language.code} language={language} />;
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
