import { expect, test } from "vitest";
import { play } from "./boggle/game";
import { countedGames } from "./boggle/progress";
import { gameWith } from "./boggle/testing";
import { mergeRecords, outcomeOf } from "./games";
import { counted } from "./record";
import { newGame } from "./wordle/game";

test("a Boggle game counts if it is finished, unaided and the first on its board", () => {
  const game = (board: string, changes = {}) => ({
    ...gameWith("WOOL", "WOOL"),
    board,
    elapsed: 180_000,
    ...changes,
  });
  const oldestFirst = [
    game("FIRST", { entries: [] }),
    game("FIRST", { start: 1 }),
    game("FIRST", { start: 2 }),
    game("LIVE", { elapsed: 5000 }),
    game("AIDED", { assisted: true }),
    game("AIDED"),
    game("UNTIMED", { seconds: 0, ended: true }),
  ];
  expect(countedGames(oldestFirst.toReversed())).toEqual([oldestFirst[6], oldestFirst[1]]);
});

test("a deleted game does not count, and nor does a replay of it", () => {
  const first = { ...gameWith("WOOL", "WOOL"), ended: true, deletions: 1 };
  const replay = { ...first, start: 9, deletions: 0 };
  expect(countedGames([replay, first])).toEqual([]);
  expect(countedGames([replay, { ...first, deletions: 2 }])).toMatchObject([{ deletions: 2 }]);
});

test("words played after time is up change nothing that Stats shows", () => {
  const game = { ...gameWith("WOOL WOOLS", "WOOL"), ended: true };
  expect(countedGames([play(game, "WOOLS", 9)])).toEqual([game]);
});

test.each([
  ["by link", {}, { shared: true }, 1],
  ["by chance", {}, {}, 2],
  ["by chance after its day", { day: "2027-03-02" }, {}, 2],
  ["as one day's word", { day: "2027-03-02" }, { day: "2027-03-02" }, 1],
])("of two games of one word that came back %s, some count", (_, first, second, count) => {
  const games = [first, second].map((source) => ({
    ...newGame({ secret: "TASTE", shared: false, ...source }, false, 0),
    guesses: ["TASTE"],
  }));
  expect(counted(games, outcomeOf)).toEqual(games.slice(0, count));
});

test("of a daily word that two devices began, the first to be finished counts", () => {
  const begun = newGame({ secret: "TASTE", shared: false, day: "2027-03-02" }, false, 0);
  const [lost, won] = [
    { ...begun, gaveUp: true },
    { ...begun, guesses: ["TASTE"] },
  ];
  expect(counted([begun, lost], outcomeOf)).toEqual([lost]);
  expect(counted([lost, won], outcomeOf)).toEqual([lost]);
});

test("a loss stands, even if another device then wins the same game", () => {
  const begun = newGame({ secret: "TASTE", shared: false }, false, 0);
  const lost = { ...begun, gaveUp: true, changed: 1 };
  expect(mergeRecords({ ...begun, guesses: ["TASTE"], changed: 2 }, lost)).toEqual(lost);
});
