/** A card, which is a jumble or a drill, and its schedule: SM-2, gentler on new and late cards. */

export const RATINGS = [0, 1, 2, 3, 4, 5] as const;
export type Rating = (typeof RATINGS)[number];

export interface Card {
  /** What it asks, which also names it. See `question.ts`. */
  letters: string;
  ease: number;
  /** How many times running it has been recalled. */
  streak: number;
  /** How many times it has been rated. */
  ratings: number;
  /** When it is next due, in ms since 1970. */
  due: number;
  /** When it was last rated, or null if it never was. */
  rated: number | null;
  /** When the player asked for it with +. It comes first until it is next rated. */
  added?: number;
}

/** One line of the log of ratings. */
export interface LoggedRating {
  letters: string;
  at: number;
  rating: Rating;
  /** Whether it was a failed card's return in the same sitting, which changes nothing. */
  repeat: boolean;
  /** Which words the player gave, if the app marked them. */
  marks?: { found: string[]; missed: string[] };
  /** Whether the player said "I know these", so that the card never comes back. */
  retired?: boolean;
}

export const DAY = 24 * 60 * 60 * 1000;

const LOWEST_EASE = 1.3;
const FIRST_INTERVAL = 3 * DAY;

/** How much of a loss of ease counts on each of a card's first ratings. */
const LENIENCE = [0.05, 0.1, 0.2, 0.4, 0.8];

/** The last moment that a Date can hold, which a long enough streak would pass. */
export const END_OF_TIME = 8.64e15;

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

/** Whether a card belongs in Review. */
export const isTroublesome = (card: Card): boolean =>
  card.ratings > 0 && card.due < END_OF_TIME && (card.streak === 0 || card.ease < 2);

/** The order of due cards: the one added last, and then the longest overdue. */
export const comesBefore = (one: Card, other: Card): boolean =>
  one.added === other.added ? one.due < other.due : (one.added ?? 0) > (other.added ?? 0);

/** The card as it stands after a line of the log. */
export function afterRating(card: Card, { at, rating, repeat, retired }: LoggedRating): Card {
  if (retired) return { ...schedule(card, rating, at), due: END_OF_TIME };
  return repeat ? card : schedule(card, rating, at);
}

/** The card as it stands after a rating at that time. */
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

/** Of two copies of a card, the one with the later rating, or else the one added later. */
export function laterCard<Copy extends Card>(one: Copy, other: Copy): Copy {
  const lead = (other.rated ?? -1) - (one.rated ?? -1) || (other.added ?? -1) - (one.added ?? -1);
  return lead > 0 ? other : one;
}
