import { useState } from "preact/hooks";
import { lexiconTitle } from "../../../engine/words/language";
import { chosenLanguage } from "../../../state/rules";
import { addToDeck, isInDeck } from "../../../storage/decks";
import { loadLexicon } from "../../../storage/lexicons";
import { mayShowIn, settings } from "../../../storage/settings";
import { painted } from "../../../storage/waiting";
import { IconButton } from "../../kit/Button";
import { toast } from "../../kit/toast";
import { useAsync } from "../../kit/useAsync";

/** Makes a word's anagram group the trainer's next card. */
export function AddToDeck({ lexicon, word }: { lexicon: string; word: string }) {
  const [added, setAdded] = useState("");
  // A table has one of these in each row, and their reads would hold up its drawing.
  const stored = useAsync(() => painted().then(() => isInDeck(lexicon, word)), [lexicon, word]);
  const isAdded = added === word || (!stored.loading && stored.value);
  async function add() {
    const words = await loadLexicon(lexicon).catch(() => undefined);
    // Stats also lists the words of games that were played with another lexicon.
    if (words && !words.graph.has(word))
      return toast(`${word} is not in ${lexiconTitle(lexicon)}, so it was not added.`);
    setAdded(word);
    addToDeck(lexicon, word);
    toast(whenItComes(lexicon, word));
  }
  const label = isAdded ? `${word} is in your deck. Make it due now` : `Add ${word} to your deck`;
  return <IconButton icon={isAdded ? "check" : "add"} label={label} onClick={add} />;
}

function whenItComes(lexicon: string, word: string): string {
  const { lexicon: chosen, min } = settings.value;
  const name = lexiconTitle(lexicon);
  if (lexicon !== chosen) return `${word} is in your ${name} deck. Choose ${name} to train it.`;
  if (word.length < min) return `${word} is set aside while your minimum is ${min} letters.`;
  if (!mayShowIn(chosenLanguage())(word))
    return `${word} is set aside while offensive words are hidden.`;
  return `${word} is your next card in Train`;
}
