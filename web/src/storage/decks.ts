/** The trainer's decks, one for each lexicon, and the log of every rating. */

import { type Card, type LoggedRating, newCard, schedule } from "../engine/training/card";
import { alphagram } from "../engine/words/lookup";
import { announce, changes, read, write } from "./database";
import { startingWith } from "./schema";

/** Ticks when anything but this tab's own ratings changes a deck. */
export const decksChanged = changes.cards;

export const loadDeck = (lexicon: string): Promise<Card[]> =>
  read((database) => database.getAll("cards", startingWith(lexicon)), []);

export const loadCard = (lexicon: string, word: string): Promise<Card | undefined> =>
  read((database) => database.get("cards", [lexicon, alphagram(word)]), undefined);

/** Makes the card for a word's anagram group due now, unless the deck has it already. */
export async function addToDeck(lexicon: string, word: string): Promise<void> {
  const card = { ...newCard(alphagram(word), Date.now()), lexicon };
  await write(`card ${lexicon} ${card.letters}`, ["cards"], async (transaction) => {
    const cards = transaction.objectStore("cards");
    if (!(await cards.count([lexicon, card.letters]))) await cards.put(card);
  });
  announce(["cards"]);
}

/**
 * Logs a rating and applies it to the stored card, which another tab may have rated too.
 * Returns a function that takes it back.
 */
export function saveRating(lexicon: string, logged: LoggedRating): () => Promise<void> {
  const { letters, at, rating, repeat } = logged;
  const subject = `${lexicon} ${at} ${letters}`;
  let before: (Card & { lexicon: string }) | undefined;

  write(`rating ${subject}`, ["cards", "ratings"], async (transaction) => {
    const cards = transaction.objectStore("cards");
    before = await cards.get([lexicon, letters]);
    await transaction.objectStore("ratings").put({ ...logged, lexicon });
    if (repeat) return;
    await cards.put({ ...schedule(before ?? newCard(letters, at), rating, at), lexicon });
  });

  return () =>
    write(`undo ${subject}`, ["cards", "ratings"], async (transaction) => {
      const cards = transaction.objectStore("cards");
      await transaction.objectStore("ratings").delete([lexicon, at, letters]);
      // A later rating from another tab stands.
      if (repeat || (await cards.get([lexicon, letters]))?.rated !== at) return;
      await (before ? cards.put(before) : cards.delete([lexicon, letters]));
    });
}
