import { expect, test } from "vitest";
import { nearMisses } from "./boggle/analysis";
import { countedGames } from "./boggle/progress";
import { gameWith } from "./boggle/testing";
import { counted } from "./record";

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

test("a game with no timer counts unfinished only if the first release stored it", () => {
  const untimed = gameWith("WOOL", "WOOL", { seconds: 0 });
  const { ended: _, ...released } = untimed;
  expect(countedGames([untimed])).toEqual([]);
  expect(countedGames([released])).toEqual([released]);
  expect(countedGames([{ ...released, seconds: 180 }])).toEqual([]);
});

test("a word that comes back by link is a replay, but not one that comes back by chance", () => {
  const games = ["TASTE dealt", "TASTE link", "CRANE dealt", "CRANE dealt"];
  const attemptOf = (game: string) => ({
    puzzle: game.slice(0, 5),
    isRepeatable: game.endsWith("link"),
    isFinished: true,
    isAided: false,
  });
  expect(counted(games, attemptOf)).toEqual(["TASTE dealt", "CRANE dealt", "CRANE dealt"]);
});

test("THING and SHED do not count as missed suffixes of THE and SHE", () => {
  const words = ["SHE", "SHED", "SHES", "THE", "THING"];
  expect([...nearMisses(gameWith(words.join(" "), "THE SHE"), words).keys()]).toEqual(["SHES"]);
});
