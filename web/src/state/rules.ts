import { diceOf, type Rules } from "../engine/boggle/id";
import { ENGLISH, type Language } from "../engine/words/language";
import { chosenLexicon } from "../storage/lexicons";
import { settings } from "../storage/settings";

export const chosenLanguage = (): Language => chosenLexicon.value?.language ?? ENGLISH;

/** The rules in Settings, for a lexicon in that language. New dice stand in for a set that it lacks. */
export function chosenRules(language = chosenLanguage()): Rules {
  const { dice, min, lexicon } = settings.value;
  return { dice: diceOf(language).includes(dice) ? dice : "new", min, lexicon, language };
}
