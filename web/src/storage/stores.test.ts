import { openDB } from "idb";
import { expect, test, vi } from "vitest";
import type { GameRecord } from "../engine/boggle/record";
import { DAY, type Rating } from "../engine/training/card";
import { projectFile } from "../engine/words/testing";
import { contents, emptyProfile, fillUp, openTab } from "./testing";

const SAMPLE = JSON.parse(projectFile("tests/fixtures/backup-1.json").toString()).games[0];

function game(start: number, ...words: string[]): GameRecord {
  const entries = words.map((word, at) => ({ word, at, points: 1, overtime: false }));
  return { ...SAMPLE, key: `${start}-${words.length ? "played" : ""}`, start, entries };
}

const rated = (at: number, rating: Rating, repeat = false) => ({
  letters: "AET",
  at,
  rating,
  repeat,
});
const wordsOf = (record?: GameRecord) => record?.entries.map((entry) => entry.word).sort();

test("two tabs on one game keep each other's words", async () => {
  const [one, other] = [await emptyProfile(), await openTab()];
  await Promise.all([one.saveGame(game(1, "TEA")), other.saveGame(game(1, "EAT", "ATE"))]);
  expect(wordsOf(await one.loadGame(game(1, "TEA").key))).toEqual(["ATE", "EAT", "TEA"]);
});

test.each([1, 2, 5, 9])(
  "pages of %i games give each once, even if two began together",
  async (size) => {
    const tab = await emptyProfile();
    const all = [game(30), game(20, "TEA"), game(20), game(9), game(0)];
    await Promise.all(all.map(tab.saveGame));
    const paged: GameRecord[] = [];
    while (paged.length < all.length) paged.push(...(await tab.recentGames(size, paged.at(-1))));
    expect(paged).toEqual(all);
    expect(await tab.recentGames(size, paged.at(-1))).toEqual([]);
    expect([await tab.hasPlayed("N3E0"), await tab.hasPlayed("N3E1")]).toEqual([true, false]);
  },
);

test("only a game with no words is discarded", async () => {
  const tab = await emptyProfile();
  for (const each of [game(1), game(2, "TEA")]) {
    await tab.saveGame(each);
    await tab.discardUnplayed(each.key);
  }
  expect(await tab.recentGames(9)).toEqual([game(2, "TEA")]);
});

test("two tabs can change different settings", async () => {
  const [one, other] = [await emptyProfile(), await openTab()];
  one.changeSettings({ dice: "big" });
  other.changeSettings({ theme: "dark" });
  const third = await openTab();
  await third.settingsLoaded;
  expect(third.settings.value).toMatchObject({ dice: "big", theme: "dark", min: 3 });
});

test("ratings of one card in two tabs both count, and a repeat is only logged", async () => {
  const [one, other] = [await emptyProfile(), await openTab()];
  one.saveRating("enable", rated(0, 4));
  await contents(one);
  other.saveRating("enable", rated(3 * DAY, 4));
  other.saveRating("enable", rated(4 * DAY, 0, true));
  const { cards, ratings } = await contents(other);
  expect(cards).toMatchObject([{ streak: 2, due: 10.5 * DAY }]);
  expect(ratings.length).toBe(3);
  expect(await one.loadDeck("nwl")).toEqual([]);
});

test("undo restores the card and the log, but not over a later rating", async () => {
  const tab = await emptyProfile();
  const undoFirst = tab.saveRating("enable", rated(0, 4));
  const afterFirst = await contents(tab);
  await tab.saveRating("enable", rated(1, 0))();
  expect(await contents(tab)).toEqual(afterFirst);
  tab.saveRating("enable", rated(2, 5));
  await undoFirst();
  expect((await contents(tab)).cards).toMatchObject([{ rated: 2 }]);
});

test("adding a word whose group is in the deck keeps its progress", async () => {
  const tab = await emptyProfile();
  tab.saveRating("enable", rated(0, 4));
  await Promise.all([tab.addToDeck("enable", "TEA"), tab.addToDeck("enable", "WOLF")]);
  const cards = await tab.loadDeck("enable");
  expect(cards.map(({ letters, streak }) => `${letters} ${streak}`)).toEqual(["AET 1", "FLOW 0"]);
});

test("a result is stored once, and a slot can be emptied", async () => {
  const tab = await emptyProfile();
  const won = { game: "jotto", id: "a", finished: 9, won: true, guesses: 4, details: {} } as const;
  const earlier = { ...won, id: "b", finished: 1 };
  for (const each of [won, { ...won, won: false }, earlier]) await tab.saveResult(each);
  expect([await tab.results("jotto"), await tab.results("wordle")]).toEqual([[earlier, won], []]);
  await tab.saveSlot("jotto/play", { guesses: [] });
  expect(await tab.loadSlot("jotto/play")).toEqual({ guesses: [] });
  await tab.saveSlot("jotto/play", undefined);
  expect(await tab.loadSlot("jotto/play")).toBeUndefined();
});

test("a slot from a later release is reported, and is neither read nor replaced", async () => {
  const tab = await emptyProfile();
  await tab.saveSlot("hangman/mine", { version: 1 });
  expect(await tab.loadSlot("hangman/mine")).toEqual({ version: 1 });
  await tab.saveSlot("hangman/mine", { version: 2 });
  expect(tab.newerSlot.value).toBeUndefined();
  expect(await tab.loadSlot("hangman/mine")).toBeUndefined();
  expect(tab.newerSlot.value).toBe("hangman/mine");
  await tab.saveSlot("hangman/mine", { version: 1 });
  expect((await contents(tab)).slots[0].value).toEqual({ version: 2 });
});

test("what a full store refused goes in once there is room", async () => {
  const tab = await emptyProfile();
  const makeRoom = fillUp();
  await tab.saveGame(game(1, "TEA"));
  tab.saveRating("enable", rated(0, 4));
  await tab.saveGame(game(1, "TEA", "EAT"));
  expect(tab.storageTrouble.value).toMatch(/storage is full/);
  makeRoom();
  await tab.saveSlot("any", 1);
  const { games, cards, slots } = await contents(tab);
  expect([wordsOf(games[0]), cards[0].ratings, slots.length]).toEqual([["EAT", "TEA"], 1, 1]);
  expect(tab.storageTrouble.value).toBeUndefined();
});

test("a tab lets a newer release upgrade the database, and then leaves it alone", async () => {
  const tab = await emptyProfile();
  await tab.saveGame(game(1, "TEA"));
  const newer = await openDB("anadrome", 2);
  await tab.saveGame(game(2, "EAT"));
  expect(tab.storageTrouble.value).toMatch(/newer version/);
  expect(await newer.count("games")).toBe(1);
});

test("a database that is slow to open is reported, and caught up with when it does", async () => {
  (await emptyProfile()).changeSettings({ dice: "big" });
  await contents(await openTab());
  const [open, slow] = [indexedDB.open.bind(indexedDB), new IDBOpenDBRequest()];
  vi.spyOn(indexedDB, "open").mockReturnValueOnce(slow);
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const tab = await openTab();
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  await tab.saveGame(game(1, "TEA"));
  expect(tab.settings.value.dice).toBe("new");
  expect(tab.storageTrouble.value).toMatch(/blocked or unavailable/);

  const real = open("anadrome");
  real.onsuccess = (event) => {
    Object.defineProperty(slow, "result", { value: real.result });
    slow.dispatchEvent(new (event.constructor as typeof Event)("success"));
  };
  await vi.waitFor(() => expect(tab.settings.value.dice).toBe("big"), 20_000);
  expect([await tab.countGames(), tab.storageTrouble.value]).toEqual([1, undefined]);
});
