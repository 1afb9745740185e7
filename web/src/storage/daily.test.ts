import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { addDays, startOf } from "../engine/daily";
import { newGame } from "../engine/wordle/game";
import { emptyProfile } from "./testing";

const TODAY = "2030-04-01";
vi.setSystemTime(`${TODAY}T12:00`);

function wordle(day: string, begun: string, ended = begun) {
  const game = newGame({ secret: "TASTE", shared: false, day }, false, startOf(begun));
  return { ...game, guesses: ["TASTE"], changed: startOf(ended) };
}

test("the streak, read a part at a time, is the count of days back to the first gap", async () => {
  const ways = fc.array(fc.constantFrom("game", "early link", "card"), {
    maxLength: 110,
    size: "max",
  });
  const check = fc.asyncProperty(ways, fc.nat(110), fc.boolean(), async (ways, gap, isKept) => {
    const tab = await emptyProfile();
    const rate = (day: string, letters: string) =>
      tab.saveRating("enable", { letters, at: startOf(day), rating: 4, repeat: false });
    for (const [back, way] of [...ways.entries()].reverse()) {
      const day = addDays(TODAY, -1 - back);
      if (back === gap) await tab.saveGame(wordle(day, TODAY));
      else if (way === "card") rate(day, "A".repeat(1 + (back % 7)));
      else await tab.saveGame(wordle(day, addDays(day, way === "game" ? 0 : -2), day));
    }
    const days = Math.min(gap, ways.length);
    expect(await tab.loadStreak(TODAY)).toEqual({ days, isKept: false });
    if (isKept) rate(TODAY, "AET");
    expect(await tab.loadStreak(TODAY)).toEqual({ days: days + Number(isKept), isKept });
  });
  await fc.assert(check, { seed: 1, numRuns: 12 });
});

test("a game from another device joins two runs", async () => {
  const tab = await emptyProfile();
  for (const day of ["2030-03-29", "2030-03-31"]) await tab.saveGame(wordle(day, day));
  expect((await tab.loadStreak(TODAY)).days).toBe(1);
  await tab.amendGame(wordle("2030-03-30", "2030-03-30"));
  expect((await tab.loadStreak(TODAY)).days).toBe(3);
});
