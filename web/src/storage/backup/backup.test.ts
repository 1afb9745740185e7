import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../engine/settings";
import { SLOTS } from "../shapes/slots";
import { contents, emptyProfile, fillUp, fixture } from "../testing";
import { readBackup, writeBackup } from "./file";

const OURS = fixture("backup-1.json");
const SECOND = fixture("backup-2.json");
const ORIGINAL = fixture("original-backup.json");
const NOTHING = { games: 0, cards: 0, ratings: 0, results: 0, settings: 0, slots: 0 };

const file = (content: string | Buffer) => new Blob([new Uint8Array(Buffer.from(content))]);
const read = (content: string | Buffer) => readBackup(file(content));

test.each([1, 2])(
  "a version %i backup comes out as it went in, and goes in once",
  async (version) => {
    const [tab, sample] = [await emptyProfile(), fixture(`backup-${version}.json`)];
    await tab.importBackup(file(sample));
    const { format, version: _, exported, ...rows } = JSON.parse(sample);
    expect(await contents(tab)).toEqual(rows);
    expect(await tab.importBackup(file(sample))).toEqual(NOTHING);
  },
);

test("each setting and slot has a sample, which the databases hold too", () => {
  const backups = [OURS, SECOND].map((sample) => JSON.parse(sample));
  const rows = backups.flatMap(({ settings, slots }) => [...settings, ...slots]);
  const sampled = rows.filter(({ value }) => value !== null).map(({ name }) => name.split(" ")[0]);
  expect(new Set(sampled)).toEqual(new Set(Object.keys({ ...DEFAULT_SETTINGS, ...SLOTS })));
  for (const { version, settings, slots } of backups) {
    const { stores } = JSON.parse(fixture(`database-${version}.json`));
    expect([stores.settings.rows, stores.slots.rows]).toEqual([settings, slots]);
  }
});

test("import merges: words are joined, and the later card and setting stand", async () => {
  const tab = await emptyProfile();
  const { games } = JSON.parse(OURS);
  const extra = { word: "ROIL", at: games[0].start + 5000, points: 1, overtime: false };
  await tab.saveGame({ ...games[0], entries: [extra] });
  await tab.addToDeck("nwl", "SET");
  tab.saveRating("enable", { letters: "AET", at: Date.now(), rating: 0, repeat: false });
  tab.changeSettings({ theme: "light" });
  await tab.importBackup(file(OURS));
  const merged = await contents(tab);
  expect(merged.games[0].entries).toEqual(games[0].entries.toSpliced(1, 0, extra));
  expect(merged.cards).toMatchObject([{ ease: 2.46 }, { letters: "FLOW" }, { ease: 2.473 }]);
  expect(merged.settings).toMatchObject([{ value: "B" }, { value: "light" }]);
  expect(merged.ratings.length).toBe(4);
});

test("a board that was only opened is not imported as a game", async () => {
  const [tab, backup] = [await emptyProfile(), JSON.parse(OURS)];
  backup.games[0].entries = [];
  expect(await tab.importBackup(file(JSON.stringify(backup)))).toMatchObject({ games: 1 });
});

test("a damaged slot or result does not spoil an export", async () => {
  const tab = await emptyProfile();
  await tab.saveSlot("wordle/hard", "yes" as never);
  await tab.recordGuessing("wordle", "1", true, { secret: "?", guesses: [] });
  const [backup] = await tab.exportBackup();
  const rows = await readBackup(backup as File);
  expect(rows).toMatchObject({ slots: [], results: [{ won: true, details: null }] });
});

test("an export over the limit comes in parts that are under it, and hold everything", async () => {
  const whole = await read(OURS);
  const parts = writeBackup(whole, new Date(2027, 0, 31), 2000);
  expect(parts.map(({ name }) => name)).toEqual(
    [1, 2, 3].map((part) => `anadrome-2027-01-31-${part}-of-3.json`),
  );
  expect(Math.max(...parts.map(({ size }) => size))).toBeLessThanOrEqual(2000);
  const tab = await emptyProfile();
  for (const part of parts.reverse()) await tab.importBackup(part);
  expect(await contents(tab)).toEqual(whole);
});

test("an import that runs out of room changes nothing", async () => {
  const tab = await emptyProfile();
  const before = await contents(tab);
  const makeRoom = fillUp(4);
  await expect(tab.importBackup(file(OURS))).rejects.toThrow("storage is full");
  makeRoom();
  expect(await contents(tab)).toEqual(before);
});

describe("the original's backup", () => {
  test("keeps each game's board, validity, overtime, scores and goals", async () => {
    const [game, big] = (await read(ORIGINAL)).games;
    expect(game).toMatchObject({ lexicon: "nwl", board: "ROILERFTAALOESOW", goals: { D: 60 } });
    expect(game?.entries.map(({ word, points, overtime }) => [word, points, overtime])).toEqual([
      ["WOOL", 1, false],
      ["WOOLS", 2, false],
      ["RLW", 0, false],
      ["FLOAT", 2, false],
      ["ROIL", 1, true],
      ["LOOR", 0, true],
    ]);
    expect(big).toMatchObject({ lexicon: "csw", entries: [{ points: 11, overtime: false }] });
  });

  test("keeps its decks apart, and translates its settings", async () => {
    const { cards, settings } = await read(ORIGINAL);
    expect(cards.map((card) => card.lexicon)).toEqual(["nwl", "nwl", "enable"]);
    expect(cards[1]).toEqual({
      ...{ lexicon: "nwl", letters: "EEW", ease: 1.9, streak: 0, ratings: 7 },
      ...{ due: 1700088500000, rated: 1700002100000 },
    });
    expect(Object.fromEntries(settings.map(({ name, value }) => [name, value]))).toEqual({
      ...{ dice: "old", min: 3, lexicon: "nwl", grade: "D" },
      ...{ display: "full", theme: "dark", suffixShortcut: false },
    });
  });

  test("may be a deck alone", async () => {
    const deck = JSON.stringify({ CSW: JSON.parse(ORIGINAL).NWL, settings: null });
    expect((await read(deck)).cards.length).toBe(2);
  });

  test("goes in only once, and what it brought survives our own backup", async () => {
    const tab = await emptyProfile();
    await tab.importBackup(file(ORIGINAL));
    expect(await tab.importBackup(file(ORIGINAL))).toEqual(NOTHING);
    expect(await readBackup(new Blob(await tab.exportBackup()))).toEqual(await contents(tab));
  });
});

const DEEP = "[".repeat(9999) + "]".repeat(9999);
const oneLine = JSON.stringify(JSON.parse(ORIGINAL));

test.each([
  ["with a byte order mark and CRLF", `\ufeff${ORIGINAL.replaceAll("\n", "\r\n")}`],
  ["as UTF-16", Buffer.from(`\ufeff${ORIGINAL}`, "utf16le")],
  ["as big-endian UTF-16 with no mark", Buffer.from(ORIGINAL, "utf16le").swap16()],
  ["with its words out of order", ORIGINAL.replace(/("WOOL": \d+,)(\s+"WOOLS": \d+,)/, "$2$1")],
  ["with an entry that is not letters", ORIGINAL.replace('"WOOL"', '"W 0": -5, "WOOL"')],
  ["from a console, in single quotes", `'${oneLine}'\n`],
  ["from a console, in double quotes", `"${oneLine}"`],
  ["from a console, escaped", JSON.stringify(oneLine)],
])("a backup saved %s reads the same", async (_, content) => {
  expect(await read(content)).toEqual(await read(ORIGINAL));
});

test.each([
  ["is empty", " \n"],
  ["cut short", OURS.slice(0, 900)],
  ["cut short", ORIGINAL.slice(0, -9)],
  ["not a backup", '{"name": "other", "version": 1}'],
  ["not a backup", "[1, 2]"],
  ["not a backup", "null"],
  ["not a backup", Buffer.from([0x50, 0x4b, 3, 4, 0xff])],
  ["newer Anadrome (format 3", '{"format": "anadrome-backup", "version": 3}'],
  ["cards.2.letters is not", SECOND.replace("hooks CARE", "hoax CARE")],
  ["version is missing", '{"format": "anadrome-backup"}'],
  ["slots is missing", OURS.replace('"slots"', '"sloths"')],
  ["games.0.id is not", OURS.replace('"id": "N3E0"', '"id": "N9E0"')],
  ["games.1.board is not", OURS.replace("TEA/SQD", "TEA/S")],
  ["games.0.entries.0.word is not", OURS.replace('"WOOL"', '"<b>"')],
  ["games.0.lexicon is not", OURS.replace('"enable"', '"Enable "')],
  ["cards.0.ease is not", OURS.replace("2.6", "1e999")],
  ["settings.1.value is not", OURS.replace('"dark"', '"mauve"')],
  ["games.0.id is not", OURS.replace('"enable"', '"club"')],
  ["games.0.key is not", OURS.replace('"start": 176', '"start": 177')],
  ["games.0.solution is not", OURS.replace("AAL AALS", "AAL  AALS")],
  ["games.0.entries is not", OURS.replace('"LOOR"', '"WOOL"')],
  ["results.0.details.mode is not", OURS.replace('"alone"', "{}")],
  ["slots.2.value.lives is not", OURS.replace('"lives": 8', '"lives": 0')],
  ["settings.0.value is not", OURS.replace(/"grade",\s+"value": "B"/, `"later", "value": ${DEEP}`)],
  ["history.0.seed is not", ORIGINAL.replace("N3N0", "N3X0")],
  ["NWL.0.d is not", ORIGINAL.replace("1700261200000", '"soon"')],
])("a file is refused with “%s”", async (cause, content) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test("a file over 100 MB is refused unread", async () => {
  await expect(readBackup({ size: 101 * 2 ** 20 } as Blob)).rejects.toThrow("limit of 100 MB");
});
