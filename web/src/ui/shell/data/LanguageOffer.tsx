import { ENGLISH, LANGUAGES } from "../../../engine/words/language";
import { chooseLanguage, chosenLexicon, lexiconIn } from "../../../storage/lexicons";
import { NEW_GAME } from "../../boggle/current";
import { firstAddress, navigate, route } from "../router";
import { Notice } from "./Notice";

/** On a first visit, offers the language that the browser likes best among the site's. */
export function LanguageOffer() {
  if (firstAddress === undefined || chosenLexicon.value?.language !== ENGLISH) return null;
  const language = navigator.languages
    .map((tag) => LANGUAGES.find(({ code }) => code === tag.split("-")[0]))
    .find((liked) => liked && lexiconIn(liked));
  if (!language || language === ENGLISH) return null;
  const accept = () => {
    chooseLanguage(language);
    // A board that came by a link stays. The one that we rolled in English is replaced.
    if (!firstAddress && route.value.page === "play") navigate(NEW_GAME);
  };
  return <Notice action={["Switch", accept]}>Play with {language.name} words?</Notice>;
}
