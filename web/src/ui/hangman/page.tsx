import type { VNode } from "preact";
import { ENGLISH, type Language, languageOf } from "../../engine/words/language";
import { chosenLexicon } from "../../storage/lexicons";
import { anyCatalogue } from "../../storage/pack";
import { GamePage } from "../kit/GamePage";
import { Pending } from "../kit/Trouble";
import { useAsync } from "../kit/useAsync";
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
  const catalogue = useAsync(anyCatalogue, []);
  /** Shows a view once its language is known, and `load` has found that language's words. */
  function withWords<Words>(
    load: (language: Language) => Promise<Words>,
    view: (words: Words) => VNode,
  ) {
    if (!chosenLexicon.value) return <Pending {...catalogue} />;
    const source = { language, name: language.code, load: () => load(language) };
    return <WithWords from={source}>{view}</WithWords>;
  }
  const alone = withWords(loadSecrets, (all) => <Alone secrets={all} language={language} />);
  const mine = withWords(coach, () => <MyWord language={language} />);
  const assist = withWords(coach, () => <Assist language={language} />);
  return (
    <GamePage
      game="hangman"
      route={route}
      modes={[
        { path: "", label: "Play", view: code ? <FromLink code={code} /> : alone },
        { path: "friend", label: "Friend", view: <Friend path={route.path.slice(1)} /> },
        { path: "mine", label: "My word", view: mine },
        { path: "assist", label: "Assist", view: assist },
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
      <h3 class="caption">How to play</h3>
      <p>
        Find the word a letter at a time. A letter that is not in it costs a life. So does a wrong
        word when you play alone. With a friend it is free, but you must then wait five seconds.
      </p>
    </>
  );
}
