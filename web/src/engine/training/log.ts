/** A card as it is stored: the log of what was done with it. Its schedule is worked out from that. */

import * as v from "valibot";
import { lexicon, matching, time, word } from "../fields";
import { byField, highest, stampAfter, union } from "../merging";
import { alphagram } from "../words/lookup";
import { afterRating, type Card, type LoggedRating, newCard, RATED, SCHEDULE } from "./card";
import { DRILLS } from "./question";

const EVERY_LINE = {
  /** Sorts the log: see `stampAfter`. It is 0 if the starting schedule already reflects the line. */
  order: time,
  undone: v.optional(v.boolean()),
};

const LINE = v.union([
  v.object({ ...EVERY_LINE, ...RATED.entries }),
  v.object({ ...EVERY_LINE, at: time, added: v.literal(true) }),
]);

export const STORED_CARD = v.object({
  lexicon,
  letters: v.union([
    v.pipe(word, v.transform(alphagram)),
    matching(new RegExp(`^(${DRILLS.join("|")})( \\p{Lu}{2,64}){1,9}$`, "u")),
  ]),
  /** Its schedule before the log, if it was imported with one. */
  start: v.nullable(SCHEDULE),
  log: v.array(LINE),
  /** No line is later than this, so an index can find the cards that were rated today. */
  changed: time,
});

export type StoredCard = v.InferOutput<typeof STORED_CARD>;
type Line = v.InferOutput<typeof LINE>;
export type NewLine = v.InferOutput<typeof RATED> | { at: number; added: true };

export const mergeCards = byField<StoredCard>({
  start: highest(({ rated, added }) => [rated ?? -1, added ?? -1]),
  log: union<Line>(
    (line) => `${line.order} ${line.at} ${"added" in line}`,
    byField(),
    ({ order }) => order,
  ),
});

export function withLine(card: StoredCard, line: NewLine): StoredCard {
  const order = Math.max(stampAfter(card.changed), line.at);
  return { ...card, log: [...card.log, { ...line, order }], changed: order };
}

/** A line is marked and not removed, so that an older backup cannot bring it back. */
export function withoutLine(card: StoredCard, order: number, at: number): StoredCard {
  const isIt = (line: Line) => line.order === order && line.at === at;
  const log = card.log.map((line) => (isIt(line) ? { ...line, undone: true } : line));
  return { ...card, log };
}

/** The card as its log leaves it. Undefined if all that was done with it has been undone. */
export function replayed({ letters, start, log }: StoredCard): Card | undefined {
  let card: Card | undefined = start ? { ...start, letters } : undefined;
  for (const line of log) {
    if (line.undone || line.order === 0) continue;
    card ??= newCard(letters, line.at);
    card =
      "added" in line
        ? { ...card, due: Math.min(card.due, line.at), added: line.at }
        : afterRating(card, line);
  }
  return card;
}

/** The ratings of some cards, oldest first. */
export function ratingsOf(cards: StoredCard[]): LoggedRating[] {
  const ratings: LoggedRating[] = [];
  for (const { letters, log } of cards) {
    for (const line of log)
      if (!line.undone && "rating" in line) ratings.push({ ...line, letters });
  }
  return ratings.sort((one, other) => one.at - other.at);
}
