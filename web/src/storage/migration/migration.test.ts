import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { expect, test, vi } from "vitest";
import { countedGames } from "../../engine/boggle/progress";
import { type GameRecord, outcomeOf, type WordGame } from "../../engine/games";
import { ratingsOf, replayed } from "../../engine/training/log";
import type { Named } from "../schema";
import { contents, emptyProfile, fillUp, fixture, openTab } from "../testing";

const sample = (version: number) => JSON.parse(fixture(`backup-${version}.json`));

/** Makes a released database, with other rows in some stores. No tab has opened it yet. */
async function releasedDatabase(version: number, others: Record<string, unknown[]> = {}) {
  await (await emptyProfile()).settingsLoaded;
  vi.stubGlobal("indexedDB", new IDBFactory());
  const { stores } = JSON.parse(fixture(`database-${version}.json`));
  const database = await openDB("anadrome", version, {
    upgrade(made) {
      for (const name in stores) {
        const store = made.createObjectStore(name, { keyPath: stores[name].keyPath });
        for (const row of others[name] ?? stores[name].rows) store.put(row);
      }
    },
  });
  database.close();
}

async function upgraded(version: number, others?: Record<string, unknown[]>) {
  await releasedDatabase(version, others);
  return contents(await openTab());
}

test.each([1, 2])("database %i and its backup give the same rows", async (version) => {
  const tab = await emptyProfile();
  await tab.importBackup(new Blob([fixture(`backup-${version}.json`)]));
  expect(await upgraded(version)).toEqual(await contents(tab));
});

test.each([1, 2])(
  "every game, result, card and setting of version %i is whole",
  async (version) => {
    const [old, { games, cards, settings }] = [sample(version), await upgraded(version)];
    expect(games.slice(0, old.games.length)).toMatchObject(old.games);
    const outcomes = games.map((game: GameRecord) => ({ game: game.game, ...outcomeOf(game) }));
    for (const { game, won, guesses, details } of old.results) {
      const outcome = { game, won, guesses, puzzle: details.secret, isFinished: true };
      expect(outcomes).toContainEqual(expect.objectContaining(outcome));
    }
    const inDeck = (card: { lexicon: string }) => ({
      lexicon: card.lexicon,
      ...replayed(card as never),
    });
    expect(new Set(cards.map(inDeck))).toEqual(new Set(old.cards));
    expect(ratingsOf(cards)).toMatchObject(
      old.ratings.map(({ lexicon, ...line }: Record<string, unknown>) => line),
    );
    expect(settings).toEqual(expect.arrayContaining(old.settings));
  },
);

test("a slot's game becomes a record, and joins its result if it has one", async () => {
  const { games, settings, slots } = await upgraded(1);
  expect(games.slice(2)).toMatchObject([
    { key: "hangman-1760000000000-", summary: { won: true, lives: 10 } },
    { key: "hangman-1760000000000-mine", notes: { pattern: "_A_", missed: "E" }, lives: 6 },
    { key: "jotto-1760000000000", secret: "SMILE", gaveUp: true, strength: "keen" },
    { key: "jotto-1760000000000-open", secret: "TASTE", guesses: ["GLASS"], gaveUp: false },
    { key: "wordle-1760000000000", secret: "TASTE", guesses: ["THESE"], gaveUp: false },
    { key: "wordle-daily-2025-10-09", guesses: ["THESE", "TASTE"], hard: true, day: "2025-10-09" },
  ]);
  expect(Object.fromEntries(settings.map(({ name, value }: Named) => [name, value]))).toMatchObject(
    {
      hardWordle: true,
      jottoStrength: "keen",
      hangman: { lives: 8, evil: true },
    },
  );
  expect(slots).toEqual(sample(1).slots.filter(({ name }: Named) => name.endsWith("assist")));
});

test("a game that was open beside its own result stays open, and the result stays too", async () => {
  const { games } = await upgraded(2);
  expect(
    games.filter(({ key }: GameRecord) => key.startsWith("hangman-1760000000000")),
  ).toMatchObject([{ summary: { won: true } }, { guesses: ["E", "X", "WARDEN"] }]);
});

test("a game with no timer from version 1 still counts, and one from version 2 must end", async () => {
  const untimed = async (version: number) => countedGames([(await upgraded(version)).games[1]]);
  expect([(await untimed(1)).length, (await untimed(2)).length]).toEqual([1, 0]);
});

test("only later ratings replay, even if the migrated card was rated by a fast clock", async () => {
  const [card, line] = [sample(1).cards[0], sample(1).ratings[0]];
  const future = Date.now() + 1e10;
  await releasedDatabase(1, {
    cards: [{ ...card, rated: future }],
    ratings: [{ ...line, at: future }],
  });
  const tab = await openTab();
  tab.saveRating("enable", { letters: "AET", at: Date.now(), rating: 0, repeat: false });
  expect((await contents(tab)).cards.map(replayed)).toMatchObject([{ ratings: 2, streak: 0 }]);
});

test("a damaged slot is left out, and a result with damaged details keeps its outcome", async () => {
  const results = [null, 7, { secret: "?", guesses: [] }].map((details, at) => ({
    ...{ game: "wordle", id: `random ${at}`, finished: at, won: true, guesses: 3 },
    details,
  }));
  const slots = sample(1).slots.map((slot: Named) => ({ ...slot, value: { turns: [1] } }));
  const rows = await upgraded(1, { games: [], results, slots });
  expect(rows.slots).toEqual([]);
  expect(rows.games.map((game: WordGame) => outcomeOf(game))).toMatchObject(
    Array(3).fill({ won: true, guesses: 3 }),
  );
});

test.each([0, 3, 9])("an upgrade that stops after %i rows loses nothing", async (rows) => {
  const whole = await upgraded(2);
  await releasedDatabase(2);
  const makeRoom = fillUp(rows);
  const failed = await openTab();
  await failed.settingsLoaded;
  makeRoom();
  expect(failed.storageTrouble.value).toBeDefined();
  expect(await contents(await openTab())).toEqual(whole);
});
