import { openDB } from "idb";
import { expect, test, vi } from "vitest";
import type { BoggleGame } from "../engine/boggle/record";
import { DAY, type Rating } from "../engine/training/card";
import { type Named, SCHEMA_VERSION } from "./schema";
import type { Slots } from "./shapes/slots";
import { contents, emptyProfile, fillUp, fixture, openTab } from "./testing";

const BACKUP = JSON.parse(fixture("backup-1.json"));

function game(start: number, ...words: string[]): BoggleGame {
  const entries = words.map((word, at) => ({ word, at, points: 1, overtime: false }));
  return { ...BACKUP.games[0], key: `${start}-${words.length ? "played" : ""}`, start, entries };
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
    while (paged.length < all.length) paged.push(...(await tab.recentGames(size, paged.at(-1))));
    expect(paged).toEqual(all);
    expect(await tab.recentGames(size, paged.at(-1))).toEqual([]);
    expect([await tab.hasPlayed("N3E0"), await tab.hasPlayed("N3E1")]).toEqual([true, false]);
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

test("adding a word whose group is in the deck makes it due now, and keeps its progress", async () => {
  const tab = await emptyProfile();
  tab.saveRating("enable", rated(Date.now(), 4));
  await Promise.all([tab.addToDeck("enable", "TEA"), tab.addToDeck("enable", "WOLF")]);
  const cards = await tab.loadDeck("enable");
  expect(cards.map(({ letters, streak }) => `${letters} ${streak}`)).toEqual(["AET 1", "FLOW 0"]);
  expect(cards.every(({ due, added }) => due === added && due <= Date.now())).toBe(true);
});

test("the latest ratings are one deck's, and today's card is done once it is recalled", async () => {
  const tab = await emptyProfile();
  const now = Date.now();
  for (const logged of [rated(1, 4), rated(now, 0), rated(now + 1, 4, true)]) {
    tab.saveRating("enable", logged);
  }
  tab.saveRating("nwl", rated(now, 1));
  await contents(tab);
  const latest = async (count: number) => (await tab.latestRatings("enable", count)).length;
  expect([await latest(2), await latest(9)]).toEqual([2, 3]);
  expect(await tab.ratedToday("enable")).toEqual({ done: 1, failed: [] });
  expect(await tab.ratedToday("nwl")).toEqual({ done: 0, failed: ["AET"] });
});

test("a result is stored once, and results come oldest first", async () => {
  const tab = await emptyProfile();
  const details = { secret: "SMILE", guesses: ["SMILE"] };
  const clock = vi.spyOn(Date, "now");
  for (const [id, won, finished] of [
    ["a", true, 9],
    ["a", false, 9],
    ["b", true, 1],
  ] as const) {
    clock.mockReturnValue(finished);
    await tab.recordGuessing("jotto", id, won, details);
  }
  clock.mockRestore();
  const result = { game: "jotto", won: true, guesses: 1, details };
  expect(await tab.results("jotto")).toEqual([
    { ...result, id: "b", finished: 1 },
    { ...result, id: "a", finished: 9 },
  ]);
  expect(await tab.results("wordle")).toEqual([]);
});

const SLOTS = new Map<keyof Slots, object>(
  BACKUP.slots.map(({ name, value }: Named) => [name, value]),
);

test("every slot of version 1 opens, and can be emptied", async () => {
  const tab = await emptyProfile();
  await tab.importBackup(new Blob([JSON.stringify(BACKUP)]));
  for (const [name, value] of SLOTS) {
    expect(await tab.loadSlot(name)).toEqual(value ?? undefined);
    await tab.saveSlot(name, null);
    expect(await tab.loadSlot(name)).toBeUndefined();
  }
});

const [MISS, HIT] = [
  { guess: "THESE", reply: "GBBYG" },
  { guess: "TASTE", reply: "GGGGG" },
];

const DAMAGES: [keyof Slots, object[]][] = [
  ["wordle/daily", [{ turns: [1] }, { turns: [] }, { turns: [...Array(6).fill(MISS), HIT] }]],
  ["wordle/daily", [{ won: "yes" }, { hard: {} }, { day: { toString: 1 } }]],
  ["wordle/random", [{ turns: Array(6).fill(MISS) }]],
  ["jotto/duel", [{ strength: "toString" }, { own: 1 }, { computer: "" }, { pad: { G: {} } }]],
  ["jotto/assist", [{ turns: [MISS] }, { turns: [null] }, { pending: { ...MISS, reply: 6 } }]],
  ["hangman/mine", [{ notes: { pattern: 3 } }, { lives: -1 }, { start: {} }, { told: "\ud800" }]],
];

test.each(DAMAGES)("a damaged %s counts as empty", async (name, damages) => {
  const tab = await emptyProfile();
  for (const value of ["text", 3, {}, ...damages.map((d) => ({ ...SLOTS.get(name), ...d }))]) {
    await tab.withDatabase((database) => database.put("slots", { name, value, changed: 1 }));
    expect(await tab.loadSlot(name)).toBeUndefined();
  }
});

test("a slot from a later release is reported, and is neither read nor replaced", async () => {
  const tab = await emptyProfile();
  const slots = [{ name: "wordle/hard", value: { version: 2 }, changed: 1 }];
  await tab.importBackup(new Blob([JSON.stringify({ ...BACKUP, slots })]));
  expect(tab.newerSlot.value).toBeUndefined();
  expect(await tab.loadSlot("wordle/hard")).toBeUndefined();
  expect(tab.newerSlot.value).toBe("wordle/hard");
  await tab.saveSlot("wordle/hard", true);
  expect((await contents(tab)).slots).toEqual(slots);
});

test("what a full store refused goes in once there is room", async () => {
  const tab = await emptyProfile();
  const makeRoom = fillUp();
  await tab.saveGame(game(1, "TEA"));
  tab.saveRating("enable", rated(0, 4));
  await tab.saveGame(game(1, "TEA", "EAT"));
  expect(tab.storageTrouble.value).toMatch(/storage is full/);
  makeRoom();
  await tab.saveSlot("wordle/hard", true);
  const { games, cards, slots } = await contents(tab);
  expect([wordsOf(games[0]), cards[0].ratings, slots.length]).toEqual([["EAT", "TEA"], 1, 1]);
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
  expect([await tab.countGames(), tab.storageTrouble.value]).toEqual([1, undefined]);
});
