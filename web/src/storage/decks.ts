/** The trainer's decks, one for each lexicon. */

import { dayAround, isRecalled, type LoggedRating, MOST_TRIES } from "../engine/training/card";
import {
  type NewLine,
  ratingsOf,
  replayed,
  type StoredCard,
  withLine,
  withoutLine,
} from "../engine/training/log";
import { alphagram } from "../engine/words/lookup";
import { announce, changes, read, write } from "./database";
import { startingWith } from "./schema";

/** Ticks when anything but this tab's own ratings changes a deck. */
export const decksChanged = changes.cards;

/** A deck, or its first few cards. Undefined if the store fails. */
export const loadDeck = (lexicon: string, most?: number): Promise<StoredCard[] | undefined> =>
  read((database) => database.getAll("cards", startingWith(lexicon), most), undefined);

export async function isInDeck(lexicon: string, word: string): Promise<boolean> {
  const card = await read((all) => all.get("cards", [lexicon, alphagram(word)]), undefined);
  return !!(card && replayed(card));
}

/** Of the cards rated on the day of `now`: how many are done, and which are still to be recalled. */
export async function ratedToday(lexicon: string, now = Date.now()) {
  const [began, ends] = dayAround(now);
  const since = IDBKeyRange.lowerBound(began);
  const cards = await read((database) => database.getAllFromIndex("cards", "changed", since), []);
  const misses = new Map<string, number>();
  for (const { letters, rating, at } of ratingsOf(cards.filter((c) => c.lexicon === lexicon))) {
    if (at < began || at >= ends) continue;
    misses.set(letters, isRecalled(rating) ? 0 : (misses.get(letters) ?? 0) + 1);
  }
  const owed = [...misses].filter(([, count]) => count > 0 && count < MOST_TRIES);
  return { done: misses.size - owed.length, failed: owed.map(([letters]) => letters) };
}

/** Makes the card for a word's anagram group due now, and first. It keeps its streak and ease. */
export function addToDeck(lexicon: string, word: string): void {
  log(lexicon, alphagram(word), { at: Date.now(), added: true });
  announce(["cards"]);
}

/** Logs a rating. Returns a function that takes it back. */
export const saveRating = (lexicon: string, { letters, ...line }: LoggedRating) =>
  log(lexicon, letters, line);

function log(lexicon: string, letters: string, line: NewLine): () => Promise<void> {
  let order = -1;
  const change = (next: (card: StoredCard) => StoredCard) =>
    write(Symbol(), ["cards"], async (transaction) => {
      const cards = transaction.objectStore("cards");
      const blank = { lexicon, letters, start: null, log: [], changed: 0 };
      await cards.put(next((await cards.get([lexicon, letters])) ?? blank));
    });
  change((card) => {
    const logged = withLine(card, line);
    order = logged.changed;
    return logged;
  });
  return () => change((card) => withoutLine(card, order, line.at));
}
