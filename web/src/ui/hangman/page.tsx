import { ENGLISH, languageOf } from "../../engine/words/language";
import { chosenLexicon } from "../../storage/lexicons";
import { GamePage } from "../kit/GamePage";
import { WithWords } from "../kit/WithWords";
import type { PageProps } from "../shell/router";
import { Alone, FromLink } from "./Alone";
import { Assist } from "./Assist";
import { coach, loadSecrets } from "./coach";
import { Friend } from "./Friend";
import { MyWord } from "./MyWord";
import { OptionFields } from "./OptionFields";
import "./hangman.css";
import "./scene.css";

export default function HangmanPage({ route }: PageProps) {
  const code = route.query.get("puzzle");
  // History names the language of a game that it resumes.
  const language = languageOf(route.query.get("language") ?? chosenLexicon.value?.language.code);
  const alone = (
    <WithWords from={{ language, name: language.code, load: () => loadSecrets(language) }}>
      {(secrets) => <Alone secrets={secrets} language={language} />}
    </WithWords>
  );
  const coached = (View: typeof Assist | typeof MyWord) => (
    <WithWords from={{ language, name: language.code, load: () => coach(language) }}>
      {() => <View language={language} />}
    </WithWords>
  );
  return (
    <GamePage
      game="hangman"
      route={route}
      modes={[
        { path: "", label: "Play", view: code ? <FromLink code={code} /> : alone },
        { path: "friend", label: "Friend", view: <Friend path={route.path.slice(1)} /> },
        { path: "mine", label: "My word", view: coached(MyWord) },
        { path: "assist", label: "Assist", view: coached(Assist) },
      ]}
      measure="Misses"
      bars={[0, 1, 2, 3, 4, 5]}
      variant={language === ENGLISH ? undefined : language.name}
      help={{ title: "Options", icon: "settings", body: <OptionsAndRules /> }}
    />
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
