/** A card, which is a jumble or a drill, and its schedule: SM-2, gentler on new and late cards. */

import * as v from "valibot";
import { amount, count, END_OF_TIME, time, word } from "../fields";

export const RATINGS = [0, 1, 2, 3, 4, 5] as const;
export type Rating = (typeof RATINGS)[number];

const LOWEST_EASE = 1.3;

export const SCHEDULE = v.object({
  ease: v.pipe(amount, v.minValue(LOWEST_EASE)),
  /** How many times running it has been recalled. */
  streak: count,
  /** How many times it has been rated. */
  ratings: count,
  due: time,
  /** When it was last rated, or null if it never was. */
  rated: v.nullable(time),
  /** When the player asked for it with +. It comes first until it is next rated. */
  added: v.optional(time),
});

export const RATED = v.object({
  at: time,
  rating: v.picklist(RATINGS),
  /** Whether the card had been seen too lately for this to prove anything. It changes nothing. */
  repeat: v.boolean(),
  /** Which words the player gave, if the app marked them. */
  marks: v.optional(v.object({ found: v.array(word), missed: v.array(word) })),
  /** Whether the player said "I know these". Only + brings the card back. */
  retired: v.optional(v.boolean()),
});

/** The letters say what a card asks, and also name it. See `question.ts`. */
export type Card = { letters: string } & v.InferOutput<typeof SCHEDULE>;
export type LoggedRating = { letters: string } & v.InferOutput<typeof RATED>;

export const DAY = 24 * 60 * 60 * 1000;

const FIRST_INTERVAL = 3 * DAY;

/** How much of a loss of ease counts on each of a card's first ratings. */
const LENIENCE = [0.05, 0.1, 0.2, 0.4, 0.8];

export const newCard = (letters: string, now: number): Card => ({
  letters,
  ease: 2.5,
  streak: 0,
  ratings: 0,
  due: now,
  rated: null,
});

export const isRecalled = (rating: Rating): boolean => rating >= 3;

/** In a sitting that has an end, a card that is failed this many times waits for tomorrow. */
export const MOST_TRIES = 3;

export const isRetired = ({ due }: Card): boolean => due === END_OF_TIME;

/** When the player's day began and will end. */
export const dayAround = (now: number): [number, number] => [
  new Date(now).setHours(0, 0, 0, 0),
  new Date(now).setHours(24, 0, 0, 0),
];

/** A test for the cards that are due. Each is due for the whole of its day, from midnight. */
export function dueAt(now: number): (card: Card) => boolean {
  const [began, ends] = dayAround(now);
  return (card) => {
    if (card.added !== undefined) return true;
    if (card.rated === null || card.streak > 0 || isRetired(card)) return card.due < ends;
    // A failed card is due on the next day, which a change of the clocks can put 23 or 25 hours on.
    return card.rated < began;
  };
}

/** Whether a card belongs in Review. */
export const isTroublesome = (card: Card): boolean =>
  card.ratings > 0 && !isRetired(card) && (card.streak === 0 || card.ease < 2);

/** The order of due cards: the one added last, and then the longest overdue. */
export const comesBefore = (one: Card, other: Card): boolean =>
  one.added === other.added ? one.due < other.due : (one.added ?? 0) > (other.added ?? 0);

/** The card as it stands after a line of the log. */
export function afterRating(card: Card, line: v.InferOutput<typeof RATED>): Card {
  const { at, rating, repeat, retired } = line;
  if (isRetired(card)) return card;
  if (retired) return { ...schedule(card, rating, at), due: END_OF_TIME };
  return repeat ? card : schedule(card, rating, at);
}

/** The card after a rating. Ratings of 4, each on time, give waits of 3, 7.5 and 18.75 days. */
export function schedule({ added, ...card }: Card, rating: Rating, now: number): Card {
  const rated = { ...card, ease: easeAfter(card, rating), ratings: card.ratings + 1, rated: now };
  if (!isRecalled(rating)) return { ...rated, streak: 0, due: now + DAY };
  const late = lateness(card, now);
  const ease = rated.ease + 0.1 * late;
  const interval = FIRST_INTERVAL * ease ** card.streak * (1 + late);
  const due = Math.min(Math.round(now + interval), END_OF_TIME);
  return { ...rated, ease, streak: card.streak + 1, due };
}

function easeAfter(card: Card, rating: Rating): number {
  const shortfall = 5 - rating;
  // In hundredths, so that a 4 changes nothing at all.
  const change = (10 - shortfall * (8 + 2 * shortfall)) / 100;
  const weight = change < 0 ? (LENIENCE[card.ratings] ?? 1) : 1;
  return Math.max(LOWEST_EASE, card.ease + weight * change);
}

/** From 0 for a card on time or new, to 1 for one that waited twice its interval or more. */
function lateness({ rated, due }: Card, now: number): number {
  if (rated === null || due <= rated) return 0;
  return Math.min(1, Math.max(0, (now - rated) / (due - rated) - 1));
}
