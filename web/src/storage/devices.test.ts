/** Three devices with wrong clocks play at random and pass backups about, and end up the same. */

import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { play } from "../engine/boggle/game";
import { gameKey } from "../engine/boggle/record";
import { gameWith } from "../engine/boggle/testing";
import { type GameRecord, isListed, mergeRecords as merge, outcomeOf } from "../engine/games";
import { playedElsewhere } from "../engine/guessing/elsewhere";
import { variantOf } from "../engine/guessing/variants";
import { answered, newMyWord, undone } from "../engine/hangman/myWord";
import { afterGuess, newSolo } from "../engine/hangman/solo";
import { nextStep } from "../engine/help";
import { marked, newDuel } from "../engine/jotto/duel";
import { stampAfter } from "../engine/merging";
import { isDeleted } from "../engine/record";
import { DAY, isRetired, type Rating } from "../engine/training/card";
import { replayed } from "../engine/training/log";
import { newGame } from "../engine/wordle/game";
import { contents, emptyProfile } from "./testing";

const NOON = new Date(2027, 2, 2, 12).getTime();
const WORDS = ["FLARE", "ALOFT", "SOLAR", "TOOLS", "TASTE", "ERASE"];

afterEach(() => void vi.restoreAllMocks());

async function newDevice() {
  const tab = await emptyProfile();
  await tab.settingsLoaded; // so that it is connected to its own database
  return { ...tab, undos: [] as (() => unknown)[] };
}

type Device = Awaited<ReturnType<typeof newDevice>>;

const pass = async (from: Device, to: Device) =>
  to.importBackup(new Blob(await from.exportBackup()));

const pick = <Item>(items: Item[], choice: number) => items[choice % items.length] as Item;

function dealt(choice: number, start: number): GameRecord {
  const boggle = gameWith("ALOFT FLARE SOLAR", "", { start, key: gameKey(start, "N3E0") });
  return pick<GameRecord>(
    [
      play(boggle, "FLARE", start),
      newGame({ secret: "TASTE", shared: false }, false, start),
      newDuel("TASTE", "keen", null, start),
      playedElsewhere(
        variantOf({ game: "wordle" }),
        { secret: "TASTE", guesses: [pick(WORDS, start)] },
        start,
      ),
      newSolo("TASTE", { lives: 6, evil: false }, start),
      newMyWord("_____", 6, start),
      { ...newGame({ secret: "TASTE", shared: false }, false, start), key: "wordle-daily" },
      {
        ...{ game: "wordle", key: "wordle-daily", start, changed: start, deletions: 0 },
        summary: { kind: "daily", won: true, guesses: 3 },
      },
    ],
    choice,
  );
}

function afterMove(game: GameRecord, choice: number): GameRecord {
  const word = pick(WORDS, choice);
  const letter = word.charAt(choice % 5);
  if (game.game === "boggle") {
    const others = [{ id: `${choice % 2}`, name: letter, words: WORDS.slice(choice % 4) }];
    const changes = [{ paused: !game.paused }, { ended: true }, { others }, { rival: choice }, {}];
    return {
      ...play(game, word, Date.now()),
      elapsed: game.elapsed + choice,
      ...pick(changes, choice),
    };
  }
  if ("summary" in game || outcomeOf(game).isFinished) return game;
  if (game.game !== "hangman" && choice % 5 === 0)
    return { ...game, ...nextStep(game, choice % 3) };
  if (game.game === "jotto" && choice % 2) return { ...game, pad: marked(game.pad, letter) };
  if (game.game !== "hangman") return { ...game, guesses: [...game.guesses, word] };
  if (game.mode === "mine") return choice % 3 ? answered(game, letter, []) : undone(game);
  return game.mode === "alone" ? afterGuess(game, letter, []) : game;
}

const ACTIONS: ((device: Device, choice: number, games: GameRecord[]) => unknown)[] = [
  (device, choice) => device.saveGame(dealt(choice, Date.now())),
  ...Array(3).fill(async (device: Device, choice: number, games: GameRecord[]) => {
    const game = pick(games, choice >> 3);
    if (game)
      await device.saveGame({ ...afterMove(game, choice), changed: stampAfter(game.changed) });
  }),
  (device, choice, games) =>
    games.length && device.undos.push(device.deleteGame(pick(games, choice))),
  (device, choice) => {
    const line = { at: Date.now(), rating: (choice % 6) as Rating, repeat: false };
    const letters = pick(["AEN", "AEST"], choice >> 3);
    device.undos.push(device.saveRating("enable", { ...line, letters, retired: choice % 7 === 0 }));
  },
  (device, choice) => device.addToDeck("enable", pick(["ANE", "SEAT"], choice)),
  (device) => device.undos.pop()?.(),
  (device, choice) => device.changeSettings({ dailyTarget: 1 + choice }),
  (device, choice) =>
    device.changeSlots({ "boggle/placing": { words: [pick(WORDS, choice)], found: [] } }),
];

const anyDevice = fc.nat(2);
const anyStep = fc.record({
  on: anyDevice,
  action: fc.nat(ACTIONS.length - 1),
  choice: fc.nat(99),
  /** Often 0, so that times tie. */
  wait: fc.constantFrom(0, 0, 1, 60_000, DAY),
  sendTo: fc.option(anyDevice, { freq: 2 }),
});
const anySkew = fc.constantFrom(0, 0, -1, 3_600_000, -400 * DAY, 400 * DAY);

test("devices that have seen all the backups are equal, whatever their order and clocks", async () => {
  const agree = fc.asyncProperty(
    fc.array(anyStep, { minLength: 20, maxLength: 50 }),
    fc.tuple(anySkew, anySkew, anySkew),
    fc.infiniteStream(fc.nat()),
    async (steps, skews, shuffles) => {
      const devices = [await newDevice(), await newDevice(), await newDevice()];
      const backups: Blob[] = [];
      let now = NOON;
      for (const { on, action, choice, wait, sendTo } of steps) {
        const device = pick(devices, on);
        now += wait;
        vi.spyOn(Date, "now").mockReturnValue(now + pick(skews, on));
        await pick(ACTIONS, action)(device, choice, await device.recentGames(undefined, 99));
        backups.push(new Blob(await device.exportBackup()));
        if (sendTo !== null) await pass(device, pick(devices, sendTo));
      }
      // Each imports the others' last backups and some stale ones, in an order of its own.
      const last = await Promise.all(
        devices.map(async (each) => new Blob(await each.exportBackup())),
      );
      for (const device of devices) {
        const pile = [...last, ...backups.filter(() => shuffles.next().value % 8 === 0)];
        while (pile.length)
          await device.importBackup(pile.splice(shuffles.next().value % pile.length, 1)[0] as Blob);
      }
      const [first, ...others] = await Promise.all(devices.map(contents));
      expect(others).toEqual([first, first]);
    },
  );
  await fc.assert(agree, { seed: 1, numRuns: 25 });
}, 120_000);

test("copies of a game merge the same in any order, even if they changed in the same ms", () => {
  const moves = fc.array(fc.nat(99), { maxLength: 4 });
  const lawful = fc.property(fc.nat(6), fc.tuple(moves, moves, moves), (kind, plays) => {
    const start = dealt(kind, NOON);
    const copies = plays.map((choices) => choices.reduce(afterMove, start));
    const [a, b, c] = copies.map((copy) => merge(copy, copy)) as [
      GameRecord,
      GameRecord,
      GameRecord,
    ];
    expect(merge(a, b)).toEqual(merge(b, a));
    expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)));
    expect(merge(merge(a, b), b)).toEqual(merge(a, b));
  });
  vi.spyOn(Date, "now").mockReturnValue(NOON);
  fc.assert(lawful, { seed: 1, numRuns: 300 });
});

test("a deletion, its undo and a rating's undo all travel, and an old backup reverses none", async () => {
  const [one, other] = [await newDevice(), await newDevice()];
  const game = await one.saveGame(dealt(0, NOON));
  const takeBack = one.saveRating("enable", { letters: "AEN", at: NOON, rating: 4, repeat: false });
  await pass(one, other);
  const bringBack = one.deleteGame(game);
  await takeBack();
  await pass(other, one);
  expect(await pass(one, other)).toMatchObject({ game: { deleted: 1 }, card: { deleted: 1 } });
  for (const device of [one, other]) {
    expect((await contents(device)).games.map(isDeleted)).toEqual([true]);
    expect(await device.isInDeck("enable", "ANE")).toBe(false);
  }
  bringBack();
  expect(await pass(one, other)).toMatchObject({ game: { added: 1 } });
  expect((await contents(other)).games.map(isListed)).toEqual([true]);
});

test("a card stays retired, and a failure counts, after another device passes both", async () => {
  const [one, other] = [await newDevice(), await newDevice()];
  const rate = (device: Device, letters: string, at: number, rating: Rating, retired?: boolean) => {
    vi.spyOn(Date, "now").mockReturnValue(at);
    device.saveRating("enable", { letters, at, rating, retired, repeat: false });
    return contents(device);
  };
  await rate(one, "AEST", NOON - 9 * DAY, 4);
  await pass(one, other);
  await rate(one, "AEN", NOON, 5, true);
  await rate(one, "AEST", NOON, 0);
  for (const letters of ["AEN", "AEST"]) await rate(other, letters, NOON + DAY, 4);
  await pass(one, other);
  await pass(other, one);
  for (const device of [one, other]) {
    const [aen, aest] = (await contents(device)).cards.map(replayed);
    expect(isRetired(aen)).toBe(true);
    expect(aest).toMatchObject({ streak: 1, ratings: 3, due: NOON + 4 * DAY });
  }
});
