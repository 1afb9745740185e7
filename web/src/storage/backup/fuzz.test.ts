import fc from "fast-check";
import { expect, test } from "vitest";
import { goalPercent, heatmap, metricsOf, nearMisses } from "../../engine/boggle/analysis";
import { dealOf, formatLink, isGameOf, parseLink } from "../../engine/boggle/deal";
import { boardIn, solutionOf } from "../../engine/boggle/game";
import { bestsOf } from "../../engine/boggle/progress";
import type { BoggleGame } from "../../engine/boggle/record";
import { InputError } from "../../engine/errors";
import { outcomeOf } from "../../engine/games";
import { schedule } from "../../engine/training/card";
import { replayed } from "../../engine/training/log";
import type { Rows } from "../schema";
import { fixture } from "../testing";
import { readBackup, writeBackup } from "./file";

const RUNS = { seed: 1, numRuns: 300 };

const NUMBERS = ["-1", "0", "0.5", "1e15", "1e308", "1e999"];
const TEXTS = ['""', '"QU"', '"n3e0"', '"N3X0"', '"nwl"', '"A  B"', '"\\ud800"', '"__proto__"'];
const VALUE = /"[^"]*"|-?[\d.]+|true|false|null|\[[^[\]]*\]|\{[^{}]*\}/y;

/** The text with one name or value replaced, or with a few characters changed. */
function mutations(text: string): fc.Arbitrary<string> {
  const spans = [...text.matchAll(/(?<=[[{:,])/g)].flatMap(({ index }) => {
    VALUE.lastIndex = index;
    return VALUE.test(text) ? [[index, VALUE.lastIndex]] : [];
  });
  const others = spans.map((span) => text.slice(...span));
  const value = fc.oneof(
    fc.constantFrom(...NUMBERS, ...TEXTS),
    fc.constantFrom(...others),
    fc.json(),
  );
  const place = fc.noBias(fc.nat(text.length));
  const slip = fc.tuple(place, fc.nat(3)).map(([start, length]) => [start, start + length]);
  return fc
    .oneof(fc.tuple(fc.constantFrom(...spans), value), fc.tuple(slip, fc.string({ maxLength: 2 })))
    .map(([[start, end], other]) => text.slice(0, start) + other + text.slice(end));
}

/** Does with a game what Play, Score and Stats do. */
function show(game: BoggleGame): void {
  const [id = "", query] = formatLink(dealOf(game)).slice(1).split("?");
  expect(isGameOf(parseLink(id, new URLSearchParams(query)), game)).toBe(true);
  const figures = [
    ...heatmap(boardIn(game), solutionOf(game)),
    ...Object.values(metricsOf(game, nearMisses(game, solutionOf(game)))),
    ...[...bestsOf([game]).values()].map(({ share }) => share.value),
    goalPercent(game, "C") ?? 0,
  ];
  expect(figures.every(Number.isFinite)).toBe(true);
}

async function expectSound(rows: Rows): Promise<void> {
  for (const game of rows.games) {
    if (game.game === "boggle") show(game);
    else expect(outcomeOf(game).guesses).toBeGreaterThanOrEqual(0);
  }
  for (const card of rows.cards.flatMap((stored) => replayed(stored) ?? []))
    expect(schedule(card, 5, 1).due).toBeGreaterThan(1);
  const again = await readBackup(new Blob(writeBackup(rows, new Date())));
  expect(JSON.parse(JSON.stringify(rows))).toEqual(again);
}

test.each(["backup-1.json", "backup-2.json", "backup-3.json", "original-backup.json"])(
  "a mutated %s is refused with a cause, or can be shown and exported again",
  async (name) => {
    const damaged = mutations(JSON.stringify(JSON.parse(fixture(name))));
    const reads = fc.asyncProperty(damaged, async (text) => {
      await readBackup(new Blob([text])).then(expectSound, (error) =>
        expect(error).toBeInstanceOf(InputError),
      );
    });
    await fc.assert(reads, RUNS);
  },
);
