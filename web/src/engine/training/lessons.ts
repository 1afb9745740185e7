/** The kinds of sitting. Each says which cards it reviews, what comes next, and when it ends. */

import { type Card, isRetired, newCard } from "./card";
import type { Coach } from "./coach";
import { Deck } from "./deck";
import type { SeenGame } from "./knowledge";
import { DRILLS, type DrillKind, isJumble } from "./question";

/** How a sitting stands when it needs another card. */
interface SittingState {
  coach: Coach;
  deck: Deck;
  now: number;
  /** The letters of each card that has been rated, without the repeats. */
  dealt: string[];
  /** The first card that is due, and how many are. */
  due: Card | undefined;
  overdue: number;
}

export interface Lesson {
  /** How many cards it deals. It ends once each has been recalled, or failed `MOST_TRIES` times. */
  length: number;
  reviews: (letters: string) => boolean;
  /** The letters of the next card, or undefined if there is none. */
  choose: (state: SittingState) => string | undefined;
}

export const SHORT_LESSON = 5;

/** The plain trainer: due jumbles, then new ones, without end. */
export const jumbles = (): Lesson => ({
  length: Infinity,
  reviews: isJumble,
  choose: ({ coach, deck, now, due }) => due?.letters ?? coach.newCard(["jumble"], deck, now),
});

/**
 * Today. In each five cards, three are due, one is a drill of misses and one has new words. While
 * more are due than the lesson can hold, that is so in each fifteen, so the backlog can shrink.
 * With nothing due, drills of misses and new words take turns.
 */
export const today = (length: number): Lesson => ({
  length,
  reviews: () => true,
  choose({ coach, deck, now, dealt, due, overdue }) {
    const miss = () => coach.missedDrill(DRILLS, deck, now) ?? coach.newCard(["jumble"], deck, now);
    const fresh = () => coach.newCard(["jumble", "hooks", "twos"], deck, now);
    if (!due) return dealt.length % 2 ? fresh() : miss();
    const place = dealt.length % (overdue > length ? 15 : 5);
    const other = due.added ? undefined : place === 1 ? miss() : place === 3 ? fresh() : undefined;
    return other ?? due.letters;
  },
});

/** One kind of drill: those that are due, then the player's misses, then new words. */
export const drills = (kind: DrillKind): Lesson => ({
  length: SHORT_LESSON,
  reviews: (letters) => letters.startsWith(`${kind} `),
  choose: ({ coach, deck, now, due }) =>
    due?.letters ?? coach.missedDrill([kind], deck, now) ?? coach.newCard([kind], deck, now),
});

/** A game's most valuable misses, even if the deck has drills for them, unless those are retired. */
export const practice = (game: SeenGame): Lesson => ({
  length: SHORT_LESSON,
  reviews: () => false,
  choose({ coach, deck, now, dealt }) {
    const taken = new Deck();
    for (const card of deck.filter(isRetired)) taken.set(card);
    for (const letters of dealt) taken.set(newCard(letters, now));
    return coach.drillFor(game, taken, now);
  },
});
