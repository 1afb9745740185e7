import { useState } from "preact/hooks";
import { addToDeck, loadCard } from "../../../storage/decks";
import { IconButton } from "../../kit/Button";
import { toast } from "../../kit/toast";
import { useAsync } from "../../kit/useAsync";

/** Puts a word's anagram group in the trainer, to come up before any new card. */
export function AddToDeck({ lexicon, word }: { lexicon: string; word: string }) {
  const [added, setAdded] = useState("");
  const stored = useAsync(() => loadCard(lexicon, word), [lexicon, word]);
  const isInDeck = added === word || (!stored.loading && stored.value !== undefined);
  const add = () => {
    setAdded(word);
    addToDeck(lexicon, word);
    toast(`${word} ${isInDeck ? "is already in" : "added to"} your deck`);
  };
  const label = isInDeck ? `${word} is in your deck` : `Add ${word} to your deck`;
  return <IconButton icon={isInDeck ? "check" : "add"} label={label} onClick={add} />;
}
