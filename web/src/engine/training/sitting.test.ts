import { expect, test } from "vitest";
import { END_OF_TIME } from "../fields";
import { type Card, DAY, newCard, type Rating } from "./card";
import { jumbles } from "./lessons";
import { RETIRE, type Sitting, type Turn } from "./sitting";
import { NOW, sittingOf, syllabusOf } from "./testing";

const POINTS = {
  TEA: 9,
  EAT: 9,
  SEAT: 8,
  EAST: 8,
  NET: 7,
  TEN: 7,
  ORE: 6,
  STONE: 5,
  TIN: 4,
  LIE: 3,
};

const sit = (cards: Card[] = [], min = 3): Sitting =>
  sittingOf(syllabusOf(POINTS, { min }), jumbles(), cards);

const learned = (letters: string, dueDay: number, more: Partial<Card> = {}): Card => ({
  ...newCard(letters, dueDay * DAY),
  ...{ streak: 1, ratings: 1, rated: 0, ...more },
});

/** Rates a card for each rating, and says which cards came. */
function drill(sitting: Sitting, ratings: Rating[]): string[] {
  return ratings.map((rating) => {
    const turn = sitting.next(NOW) as Turn;
    sitting.rate(turn, { rating }, NOW);
    return `${turn.kind} ${turn.card.letters}`;
  });
}

test("a card holds its whole group", () => {
  expect(sit().next(NOW)?.words).toEqual(["EAT", "TEA"]);
});

test("the longest overdue come first, then new cards in study order, but none that is not due", () => {
  const sitting = sit([learned("INT", 99), learned("ENT", 50), learned("AEST", 101)]);
  expect(sitting.progress(NOW)).toMatchObject({ overdue: 2, total: 3 });
  expect(drill(sitting, [4, 4, 4, 4])).toEqual(["due ENT", "due INT", "new AET", "new EOR"]);
  expect(sitting.progress(NOW)).toMatchObject({ overdue: 0, total: 5 });
});

test("a card made from a missed word comes before the other new ones", () => {
  expect(drill(sit([newCard("EIL", NOW)]), [4, 4])).toEqual(["new EIL", "new AET"]);
});

test("the card added last comes first, and is not troublesome until it is failed", () => {
  const added = (letters: string, at: number) => ({ ...newCard(letters, at), added: at });
  const sitting = sit([learned("ENT", 1), added("INT", NOW - 2), added("EIL", NOW - 1)]);
  expect(sitting.troublesome()).toEqual([]);
  expect(drill(sitting, [1, 4, 4])).toEqual(["new EIL", "new INT", "due ENT"]);
  expect(sitting.troublesome()).toMatchObject([{ letters: "EIL" }]);
  expect(sitting.deck.get("EIL")).not.toHaveProperty("added");
});

test("an added card comes even before a failed one whose turn has come", () => {
  const sitting = sit();
  drill(sitting, [1, 4, 4, 4]);
  sitting.deck.set({ ...newCard("EIL", NOW), added: NOW });
  expect(drill(sitting, [4, 4])).toEqual(["new EIL", "repeat AET"]);
});

test("a card that the player knows is retired, even as a repeat", () => {
  const sitting = sit([], 5);
  drill(sitting, [0]);
  sitting.rate(sitting.next(NOW) as Turn, RETIRE, NOW);
  expect(sitting.deck.get("ENOST")?.due).toBe(END_OF_TIME);
  expect([sitting.next(NOW + 9999 * DAY), sitting.troublesome()]).toEqual([undefined, []]);
});

test("the minimum sets shorter cards aside", () => {
  const sitting = sit([learned("ENT", 1, { streak: 0 })], 4);
  expect([sitting.progress(NOW).total, sitting.troublesome()]).toEqual([0, []]);
  expect(drill(sitting, [4, 4])).toEqual(["new AEST", "new ENOST"]);
  expect(sitting.next(NOW)).toBeUndefined();
});

test("a card with no word in this edition is passed over, and no longer counted", () => {
  const sitting = sit([learned("EEW", 1)]);
  expect(sitting.next(NOW)?.card.letters).toBe("AET");
  expect(sitting.progress(NOW)).toMatchObject({ overdue: 0, total: 0 });
});

test("a failed card returns after three others until it is recalled, and repeats change nothing", () => {
  const sitting = sit();
  drill(sitting, [1]);
  const failed = sitting.troublesome();
  expect(drill(sitting, [4, 4, 4, 0]).at(-1)).toBe("repeat AET");
  expect(drill(sitting, [4, 4, 4, 5]).at(-1)).toBe("repeat AET");
  expect(sitting.troublesome()).toEqual(failed);
  expect(sitting.next(NOW)).toBeUndefined();
});

test("a failed card returns at once if no other is left", () => {
  expect(drill(sit([], 5), [0, 0, 3])).toEqual(["new ENOST", "repeat ENOST", "repeat ENOST"]);
});

test("undoing every rating puts the sitting back as it was", () => {
  const ratings: Rating[] = [0, 4, 1, 5, 4, 3, 2];
  const sitting = sit([learned("INT", 99)]);
  const cards = drill(sitting, ratings);
  const undone = ratings.map(() => sitting.undo() as Turn).reverse();
  expect(undone.map(({ kind, card }) => `${kind} ${card.letters}`)).toEqual(cards);
  expect(sitting.undo()).toBeUndefined();
  expect(sitting.progress(NOW)).toMatchObject({ overdue: 1, total: 1 });
  expect(drill(sitting, ratings)).toEqual(cards);
});

test("a card that was rated somewhere else is stale", () => {
  const sitting = sit([learned("ENT", 50)]);
  const turn = sitting.next(NOW) as Turn;
  expect(sitting.isStale(turn)).toBe(false);
  sitting.learn([learned("ENT", 200, { rated: NOW })]);
  expect([sitting.isStale(turn), sitting.progress(NOW).overdue]).toEqual([true, 0]);
});

test("Review lists the hardest first", () => {
  const cards = [
    learned("AET", 1),
    learned("ENT", 1, { streak: 0 }),
    learned("INT", 1, { ease: 1.5 }),
  ];
  expect(
    sit(cards)
      .troublesome()
      .map((card) => card.letters),
  ).toEqual(["INT", "ENT"]);
});

test("a sitting with an end reaches it, even if every card is failed every time", () => {
  const sitting = sittingOf(syllabusOf(POINTS), { ...jumbles(), length: 5 });
  drill(sitting, new Array(15).fill(0));
  expect([sitting.next(NOW), sitting.progress(NOW).done]).toEqual([undefined, 5]);
  expect(drill(sit([], 5), [0, 0, 0, 0]).at(-1)).toBe("repeat ENOST");
});
