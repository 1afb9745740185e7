/** The trainer's decks, one for each lexicon, and the log of every rating. */

import {
  afterRating,
  type Card,
  isRecalled,
  type LoggedRating,
  MOST_TRIES,
  newCard,
} from "../engine/training/card";
import { alphagram } from "../engine/words/lookup";
import { announce, changes, read, write } from "./database";
import { startingWith } from "./schema";

/** Ticks when anything but this tab's own ratings changes a deck. */
export const decksChanged = changes.cards;

export const loadDeck = (lexicon: string): Promise<Card[]> =>
  read((database) => database.getAll("cards", startingWith(lexicon)), []);

export const loadCard = (lexicon: string, word: string): Promise<Card | undefined> =>
  read((database) => database.get("cards", [lexicon, alphagram(word)]), undefined);

/** The ratings since some time, oldest first. */
export function loadRatings(lexicon: string, since = 0): Promise<LoggedRating[]> {
  const range = IDBKeyRange.bound([lexicon, since], [lexicon, []]);
  return read((database) => database.getAll("ratings", range), []);
}

/** The last `count` ratings, oldest first. */
export async function latestRatings(lexicon: string, count: number): Promise<LoggedRating[]> {
  const since = await read(async (database) => {
    const log = database.transaction("ratings").store;
    const newest = await log.openKeyCursor(startingWith(lexicon), "prev");
    return (await newest?.advance(count - 1))?.key[1];
  }, undefined);
  return loadRatings(lexicon, since);
}

/** Of the cards rated since midnight: how many are done, and which are still to be recalled. */
export async function ratedToday(lexicon: string): Promise<{ done: number; failed: string[] }> {
  const ratings = await loadRatings(lexicon, new Date().setHours(0, 0, 0, 0));
  const misses = new Map<string, number>();
  for (const { letters, rating } of ratings) {
    misses.set(letters, isRecalled(rating) ? 0 : (misses.get(letters) ?? 0) + 1);
  }
  const owed = [...misses].filter(([, count]) => count > 0 && count < MOST_TRIES);
  return { done: misses.size - owed.length, failed: owed.map(([letters]) => letters) };
}

/** Makes the card for a word's anagram group due now, and first. It keeps its streak and ease. */
export async function addToDeck(lexicon: string, word: string): Promise<void> {
  const [letters, now] = [alphagram(word), Date.now()];
  await write(`card ${lexicon} ${letters}`, ["cards"], async (transaction) => {
    const cards = transaction.objectStore("cards");
    const card = (await cards.get([lexicon, letters])) ?? newCard(letters, now);
    await cards.put({ ...card, lexicon, due: Math.min(card.due, now), added: now });
  });
  announce(["cards"]);
}

/**
 * Logs a rating and applies it to the stored card, which another tab may have rated too.
 * Returns a function that takes it back.
 */
export function saveRating(lexicon: string, logged: LoggedRating): () => Promise<void> {
  const { letters, at } = logged;
  const subject = `${lexicon} ${at} ${letters}`;
  let before: (Card & { lexicon: string }) | undefined;

  write(`rating ${subject}`, ["cards", "ratings"], async (transaction) => {
    const cards = transaction.objectStore("cards");
    before = await cards.get([lexicon, letters]);
    await transaction.objectStore("ratings").put({ ...logged, lexicon });
    await cards.put({ ...afterRating(before ?? newCard(letters, at), logged), lexicon });
  });

  return () =>
    write(`undo ${subject}`, ["cards", "ratings"], async (transaction) => {
      const cards = transaction.objectStore("cards");
      await transaction.objectStore("ratings").delete([lexicon, at, letters]);
      // A later rating from another tab stands.
      if ((await cards.get([lexicon, letters]))?.rated !== at) return;
      await (before ? cards.put(before) : cards.delete([lexicon, letters]));
    });
}
