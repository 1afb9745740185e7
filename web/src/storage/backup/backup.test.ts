import { describe, expect, test } from "vitest";
import type { BoggleGame } from "../../engine/boggle/record";
import { RECORD } from "../../engine/games";
import { SETTINGS } from "../../engine/settings";
import { SLOTS } from "../../engine/slots";
import { replayed, STORED_CARD } from "../../engine/training/log";
import type { Named } from "../schema";
import { contents, emptyProfile, fillUp, fixture } from "../testing";
import { readBackup, writeBackup } from "./file";

const OURS = fixture("backup-1.json");
const SECOND = fixture("backup-2.json");
const THIRD = fixture("backup-3.json");
const PLAYED = fixture("backup-played-3.json");
const ORIGINAL = fixture("original-backup.json");
const NONE = { added: 0, changed: 0, deleted: 0 };
const NOTHING = { game: NONE, card: NONE, setting: NONE };

const file = (content: string | Buffer) => new Blob([new Uint8Array(Buffer.from(content))]);
const read = (content: string | Buffer) => readBackup(file(content));

test.each([THIRD, PLAYED])("version 3 backup %# comes out as it went in", async (sample) => {
  const tab = await emptyProfile();
  await tab.importBackup(file(sample));
  const { format, version, exported, ...rows } = JSON.parse(sample);
  expect(await contents(tab)).toEqual(rows);
});

test.each([OURS, SECOND, THIRD])("backup %# goes in only once", async (sample) => {
  const tab = await emptyProfile();
  expect(await tab.importBackup(file(sample))).not.toEqual(NOTHING);
  expect(await tab.importBackup(file(sample))).toEqual(NOTHING);
});

test("each setting and slot has a sample, and the database's sample has the same rows", () => {
  const { format, version, exported, ...rows } = JSON.parse(THIRD);
  const sampled = [...rows.settings, ...rows.slots].map(({ name }: Named) => name.split(" ")[0]);
  const names = [...Object.keys({ ...SETTINGS.entries, ...SLOTS.entries }), "boggle/read"];
  expect(new Set(sampled)).toEqual(new Set(names));
  const { stores } = JSON.parse(fixture("database-3.json"));
  for (const store in rows) expect(stores[store].rows).toEqual(rows[store]);
});

/** The names of a schema's fields, at every depth. */
function fieldsOf(schema: unknown): string[] {
  const { entries = {}, options = [], wrapped = [], item = [] } = Object(schema);
  const inner = [Object.values(entries), options, wrapped, item].flat();
  return [...Object.keys(entries), ...inner.flatMap(fieldsOf)];
}

test("each field of a record, a card and a slot has a sample", () => {
  const fields = [RECORD.getter({}), STORED_CARD, ...Object.values(SLOTS.entries)].flatMap(
    fieldsOf,
  );
  expect(fields).toContain("late");
  expect(fields.filter((name) => !(THIRD + PLAYED).includes(`"${name}":`))).toEqual([]);
});

test("import merges: words are joined, ratings replay, and the later setting stands", async () => {
  const tab = await emptyProfile();
  const [game] = (await read(OURS)).games as [BoggleGame];
  const extra = { word: "ROIL", at: game.start + 5000, points: 1, overtime: false };
  await tab.saveGame({ ...game, entries: [extra] });
  tab.saveRating("enable", { letters: "AET", at: Date.now(), rating: 0, repeat: false });
  tab.changeSettings({ theme: "light" });
  const imported = await tab.importBackup(file(OURS));
  expect([imported.game.changed, imported.card]).toEqual([1, { added: 2, changed: 1, deleted: 0 }]);
  const { games, cards, settings } = await contents(tab);
  expect(games[0].entries).toEqual(game.entries.toSpliced(1, 0, extra));
  expect(replayed(cards[0])).toMatchObject({ letters: "AET", ease: 2.52, streak: 0, ratings: 2 });
  expect(settings).toContainEqual(expect.objectContaining({ name: "theme", value: "light" }));
});

test("a board that was only opened is not imported as a game", async () => {
  const backup = JSON.parse(OURS);
  Object.assign(backup.games[0], { entries: [], rival: null });
  const added = async (text: string) =>
    (await (await emptyProfile()).importBackup(file(text))).game.added;
  expect(await added(JSON.stringify(backup))).toBe((await added(OURS)) - 1);
});

test("an export over the limit comes in parts that are under it, and hold everything", async () => {
  const whole = await read(THIRD);
  const parts = writeBackup(whole, new Date(2027, 0, 31), 4000);
  expect(parts.length).toBeGreaterThan(1);
  expect(parts[1]?.name).toBe(`anadrome-2027-01-31-2-of-${parts.length}.json`);
  expect(Math.max(...parts.map(({ size }) => size))).toBeLessThanOrEqual(4000);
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
    const [game, big] = (await read(ORIGINAL)).games as BoggleGame[];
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
    expect(cards.map(replayed)[1]).toEqual({
      ...{ letters: "EEW", ease: 1.9, streak: 0, ratings: 7 },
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
  ["newer Anadrome (format 4", '{"format": "anadrome-backup", "version": 4}'],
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
  ["games.0.deletions is not", THIRD.replace('"deletions": 0', '"deletions": -1')],
  ["cards.0.log.0 is not", THIRD.replace('"rating": 5', '"rating": 6')],
  ["history.0.seed is not", ORIGINAL.replace("N3N0", "N3X0")],
  ["NWL.0.d is not", ORIGINAL.replace("1700261200000", '"soon"')],
])("a file is refused with “%s”", async (cause, content) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test("a file over 100 MB is refused unread", async () => {
  await expect(readBackup({ size: 101 * 2 ** 20 } as Blob)).rejects.toThrow("limit of 100 MB");
});
