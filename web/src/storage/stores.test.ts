import { openDB } from "idb";
import { expect, test, vi } from "vitest";
import type { BoggleGame } from "../engine/boggle/record";
import { gameWith } from "../engine/boggle/testing";
import { DAY, type Rating } from "../engine/training/card";
import { ratingsOf, replayed } from "../engine/training/log";
import { newGame } from "../engine/wordle/game";
import { SCHEMA_VERSION } from "./schema";
import { contents, emptyProfile, fillUp, openTab } from "./testing";

function game(start: number, ...words: string[]): BoggleGame {
  const entries = words.map((word, at) => ({ word, at, points: 1, overtime: false }));
  return gameWith("WOOL", "", { key: `${start}-${words.length ? "played" : ""}`, start, entries });
}

const rated = (at: number, rating: Rating, repeat = false) => ({
  letters: "AET",
  at,
  rating,
  repeat,
});
const wordsOf = (record?: BoggleGame) => record?.entries.map((entry) => entry.word).sort();

test("two tabs on one game keep each other's words", async () => {
  const [one, other] = [await emptyProfile(), await openTab()];
  await Promise.all([one.saveGame(game(1, "TEA")), other.saveGame(game(1, "EAT", "ATE"))]);
  expect(wordsOf(await one.loadBoggleGame(game(1, "TEA").key))).toEqual(["ATE", "EAT", "TEA"]);
});

test.each([1, 2, 5, 9])(
  "pages of %i games give each once, even if two began together",
  async (size) => {
    const tab = await emptyProfile();
    const all = [game(30), game(20, "TEA"), game(20), game(9), game(0)];
    await Promise.all(all.map(tab.saveGame));
    const paged: BoggleGame[] = [];
    while (paged.length < all.length)
      paged.push(...(await tab.recentGames("boggle", size, paged.at(-1))));
    expect(paged).toEqual(all);
    expect(await tab.recentGames("boggle", size, paged.at(-1))).toEqual([]);
    expect(await tab.gamesWithId("N3E0")).toHaveLength(all.length);
    expect(await tab.gamesWithId("N3E1")).toEqual([]);
  },
);

test("a frozen page holds no lock, and finishes its work when it comes back", async () => {
  const [frozen, next] = [await emptyProfile(), await openTab()];
  await frozen.settingsLoaded;
  let comeBack = () => {};
  let tries = 0;
  const saving = frozen.write("name", ["settings"], (all) => {
    const put = all.objectStore("settings").put({ name: "name", value: "Ann", changed: 1 });
    if (++tries === 1) frozen.releaseUntil(new Promise<void>((back) => (comeBack = back)));
    return put;
  });
  await vi.waitUntil(() => tries === 1);
  const names = () => next.read((database) => database.getAllKeys("settings"), undefined);
  expect(await names()).toEqual([]);
  comeBack();
  await saving;
  expect([await names(), frozen.storageTrouble.value]).toEqual([["name"], undefined]);
});

test("only a game with no words is discarded", async () => {
  const tab = await emptyProfile();
  for (const each of [game(1), game(2, "TEA")]) {
    await tab.saveGame(each);
    await tab.discardIfBlank(each.key);
  }
  expect(await tab.recentGames("boggle", 9)).toEqual([game(2, "TEA")]);
});

test("two tabs can change different settings", async () => {
  const [one, other] = [await emptyProfile(), await openTab()];
  one.changeSettings({ dice: "big" });
  other.changeSettings({ theme: "dark" });
  const third = await openTab();
  await third.settingsLoaded;
  expect(third.settings.value).toMatchObject({ dice: "big", theme: "dark", min: 3 });
});

test("a change to a setting beats the last one, even if that clock was fast", async () => {
  const tab = await emptyProfile();
  const row = { name: "dice", value: "big", changed: Date.now() + 400 * DAY };
  await tab.withDatabase((database) => database.put("settings", row));
  tab.changeSettings({ dice: "old" });
  expect((await contents(tab)).settings).toEqual([
    { ...row, value: "old", changed: row.changed + 1 },
  ]);
});

test("a damaged setting or slot has its default", async () => {
  const tab = await emptyProfile();
  await tab.withDatabase(async (database) => {
    await database.put("settings", { name: "hardWordle", value: "yes", changed: 1 });
    await database.put("slots", { name: "jotto/assist", value: { turns: [null] }, changed: 1 });
  });
  const next = await openTab();
  await Promise.all([next.settingsLoaded, next.slotsLoaded]);
  expect(next.settings.value.hardWordle).toBe(false);
  expect(next.slots.value["jotto/assist"].turns).toEqual([]);
  expect(await contents(next)).toMatchObject({ settings: [], slots: [] });
});

test("ratings of one card in two tabs both count, and a repeat is only logged", async () => {
  const [one, other] = [await emptyProfile(), await openTab()];
  one.saveRating("enable", rated(0, 4));
  await contents(one);
  other.saveRating("enable", rated(3 * DAY, 4));
  other.saveRating("enable", rated(4 * DAY, 0, true));
  const { cards } = await contents(other);
  expect(cards.map(replayed)).toMatchObject([{ streak: 2, due: 10.5 * DAY }]);
  expect(ratingsOf(cards).length).toBe(3);
  expect(await one.loadDeck("nwl")).toEqual([]);
});

test("undo takes back its own rating, even from under a later one", async () => {
  const tab = await emptyProfile();
  const deck = async () => (await contents(tab)).cards.map(replayed);
  const undoFirst = tab.saveRating("enable", rated(0, 4));
  const afterFirst = await deck();
  await tab.saveRating("enable", rated(1, 0))();
  expect(await deck()).toEqual(afterFirst);
  const undoLast = tab.saveRating("enable", rated(2, 5));
  await undoFirst();
  expect(await deck()).toMatchObject([{ rated: 2, ratings: 1 }]);
  await undoLast();
  expect(await tab.isInDeck("enable", "TEA")).toBe(false);
});

test("adding a word whose group is in the deck makes it due now, and keeps its progress", async () => {
  const tab = await emptyProfile();
  tab.saveRating("enable", { ...rated(Date.now(), 4), retired: true });
  tab.addToDeck("enable", "TEA");
  tab.addToDeck("enable", "WOLF");
  const cards = (await tab.loadDeck("enable"))?.flatMap((card) => replayed(card) ?? []) ?? [];
  expect(cards.map(({ letters, streak }) => `${letters} ${streak}`)).toEqual(["AET 1", "FLOW 0"]);
  expect(cards.every(({ due, added }) => due === added && due <= Date.now())).toBe(true);
});

test("today's card is done once it is recalled, in its own deck", async () => {
  const tab = await emptyProfile();
  const now = Date.now();
  for (const logged of [rated(1, 4), rated(now, 0), rated(now + 1, 4, true)]) {
    tab.saveRating("enable", logged);
  }
  tab.saveRating("nwl", rated(now, 1));
  expect(await tab.ratedToday("enable")).toEqual({ done: 1, failed: [] });
  expect(await tab.ratedToday("nwl")).toEqual({ done: 0, failed: ["AET"] });
});

test("a query finds the games of one kind, or of all", async () => {
  const tab = await emptyProfile();
  const wordle = newGame({ secret: "TASTE", shared: false }, false, 5);
  const [first, last] = [game(1, "TEA"), game(9, "TEA")];
  await Promise.all([first, wordle, last].map(tab.saveGame));
  expect(await tab.recentGames(undefined, 9)).toEqual([last, wordle, first]);
  expect(await tab.recentGames("boggle", 9)).toEqual([last, first]);
  expect(await tab.recentGames("wordle", 1)).toEqual([wordle]);
  expect(await tab.allGames("jotto")).toEqual([]);
});

test("what a full store refused goes in once there is room", async () => {
  const tab = await emptyProfile();
  const makeRoom = fillUp();
  await tab.saveGame(game(1, "TEA"));
  tab.saveRating("enable", rated(0, 4));
  await tab.saveGame(game(1, "TEA", "EAT"));
  expect(tab.storageTrouble.value).toMatch(/storage is full/);
  makeRoom();
  tab.changeSlots({ "boggle/placing": null });
  await tab.catchUp();
  const { games, cards, slots } = await contents(tab);
  expect([wordsOf(games[0]), cards[0].log.length, slots.length]).toEqual([["EAT", "TEA"], 1, 1]);
  expect(tab.storageTrouble.value).toBeUndefined();
});

test("a tab lets a newer release upgrade the database, and then leaves it alone", async () => {
  const tab = await emptyProfile();
  await tab.saveGame(game(1, "TEA"));
  const newer = await openDB("anadrome", SCHEMA_VERSION + 1);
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
  expect([await tab.countGames("boggle"), tab.storageTrouble.value]).toEqual([1, undefined]);
});
