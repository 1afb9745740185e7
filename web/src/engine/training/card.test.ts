import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../boggle/board";
import { alphagram } from "../words/lookup";
import { suggestRating } from "./attempt";
import {
  type Card,
  DAY,
  dueAt,
  isTroublesome,
  newCard,
  RATINGS,
  type Rating,
  schedule,
} from "./card";
import { jumble, paired } from "./group";

const fresh = newCard("AET", 0);
const seasoned: Card = { ...fresh, ratings: 5, streak: 2, rated: 0, due: 10 * DAY };
const daysLeft = (card: Card) => (card.due - (card.rated ?? 0)) / DAY;

function rateOnTime(ratings: Rating[]): Card[] {
  const cards: Card[] = [];
  for (const rating of ratings) {
    const card = cards.at(-1) ?? fresh;
    cards.push(schedule(card, rating, card.due));
  }
  return cards;
}

test("ratings of 4 on time wait 3, 7.5 and 18.75 days", () => {
  expect(rateOnTime([4, 4, 4]).map(daysLeft)).toEqual([3, 7.5, 18.75]);
});

test.each([
  [5, 2.6],
  [4, 2.5],
  [3, 2.36],
  [2, 2.18],
  [1, 1.96],
  [0, 1.7],
] as const)("a %i takes a seasoned card's ease to %f", (rating, ease) => {
  expect(schedule(seasoned, rating, seasoned.due).ease).toBeCloseTo(ease, 10);
});

test("a loss of ease counts 5, 10, 20, 40 and 80% at first, and a gain in full", () => {
  const eases = [fresh, ...rateOnTime([3, 3, 3, 3, 3, 3])].map((card) => card.ease);
  const shares = eases
    .slice(1)
    .map((ease, i) => Math.round((100 * ((eases[i] ?? 0) - ease)) / 0.14));
  expect(shares).toEqual([5, 10, 20, 40, 80, 100]);
  expect(schedule(fresh, 5, 0).ease).toBeCloseTo(2.6, 10);
});

test("first ratings of 0, 1 and 3 give the eases that scheibo/boggle stored", () => {
  const eases = ([0, 1, 3] as const).map((rating) => schedule(fresh, rating, 0).ease.toFixed(3));
  expect(eases).toEqual(["2.460", "2.473", "2.493"]);
});

test.each([
  [5, 0],
  [10, 0],
  [15, 0.5],
  [20, 1],
  [900, 1],
])("a ten-day card recalled on day %i has a lateness of %f", (day, lateness) => {
  const card = schedule(seasoned, 4, day * DAY);
  const ease = 2.5 + 0.1 * lateness;
  expect(card.ease).toBeCloseTo(ease, 10);
  expect(daysLeft(card)).toBeCloseTo(3 * ease ** 2 * (1 + lateness), 6);
});

test("a card that was never rated is not late, however long it waited", () => {
  expect(daysLeft(schedule(fresh, 4, 99 * DAY))).toBe(3);
});

test("a failure ends the streak, earns nothing for lateness, and is due in a day", () => {
  const card = schedule(seasoned, 2, 50 * DAY);
  expect(card).toEqual({
    ...seasoned,
    ease: 2.18,
    streak: 0,
    ratings: 6,
    rated: 50 * DAY,
    due: 51 * DAY,
  });
});

test("under any ratings and any clock, ease stays at 1.3 or more and the due time is a date", () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...RATINGS), fc.nat(2e9)), { size: "medium" });
  const property = fc.property(steps, (all) => {
    let card = Object.freeze(fresh);
    for (const [rating, second] of all) {
      card = Object.freeze(schedule(card, rating, 1000 * second));
      expect(card.ease).toBeGreaterThanOrEqual(1.3);
      expect(new Date(card.due).getTime()).toBeGreaterThanOrEqual(1000 * second + DAY);
    }
  });
  fc.assert(property, { seed: 1 });
  expect(new Date(schedule({ ...seasoned, streak: 900 }, 5, 0).due).getTime()).not.toBeNaN();
});

test("a card is troublesome with no streak, or an ease under 2", () => {
  const cards = [{ streak: 0 }, { ease: 1.99 }, { ease: 2 }];
  expect(cards.map((card) => isTroublesome({ ...seasoned, ...card }))).toEqual([true, true, false]);
});

const TEAS = ["ATE", "EAT", "ETA", "TAE", "TEA"];

test("a jumble is no word of its group, unless there is no other order", () => {
  for (let seed = 0; seed < 50; seed++) {
    expect(jumble("AET", TEAS, seededRandom(seed))).toBe("AET");
    const jumbled = jumble("OPST", ["POST", "STOP"], seededRandom(seed));
    expect([alphagram(jumbled), ["POST", "STOP"].includes(jumbled)]).toEqual(["OPST", false]);
  }
  expect(jumble("ZZZ", ["ZZZ"], seededRandom(0))).toBe("ZZZ");
});

test("anadromes are paired, and a palindrome stands alone", () => {
  expect(paired(TEAS)).toEqual([["ATE", "ETA"], ["EAT", "TAE"], ["TEA"]]);
  expect(paired(["AAH", "AHA"])).toEqual([["AAH"], ["AHA"]]);
});

test.each([
  [5, {}],
  [4, { took: 15_000 }],
  [3, { took: 60_000 }],
  [3, { hinted: true }],
  [3, { given: [...TEAS, "AET"] }],
  [2, { given: TEAS.slice(1) }],
  [1, { given: TEAS.slice(3) }],
  [0, { given: ["TEA", "AET"] }],
  [0, { given: [] }],
])("%i is suggested for %j", (rating, attempt) => {
  expect(suggestRating(TEAS, { given: TEAS, hinted: false, took: 5000, ...attempt })).toBe(rating);
});

describe("a card is due by the player's day", () => {
  const on = (day: number, hour: number) => new Date(2027, 2, day, hour).getTime();
  const isDue = (rating: Rating, at: number) =>
    dueAt(at)(schedule(newCard("AET", 0), rating, on(2, 20)));

  test("from midnight after a failure", () => {
    expect([on(2, 23), on(3, 0), on(3, 8)].map((at) => isDue(0, at))).toEqual([false, true, true]);
  });

  test("from the morning of the day that its interval ends", () => {
    expect([on(4, 23), on(5, 0)].map((at) => isDue(4, at))).toEqual([false, true]);
  });
});
