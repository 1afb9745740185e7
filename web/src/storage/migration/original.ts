/** Backups from scheibo/boggle. Its games carry all that scores them, so no lexicon is needed. */

import * as v from "valibot";
import { STANDARD_SECONDS } from "../../engine/boggle/deal";
import { newGame } from "../../engine/boggle/game";
import { DICE, MINIMUMS, parseId, STANDARD_LEXICONS } from "../../engine/boggle/id";
import { type BoggleGame, GOALS, wordPoints } from "../../engine/boggle/record";
import { count, END_OF_TIME, holds, time, WORD, word } from "../../engine/fields";
import { GRADES } from "../../engine/grades";
import { DISPLAYS, THEMES } from "../../engine/settings";
import { SCHEDULE } from "../../engine/training/card";
import type { StoredCard } from "../../engine/training/log";
import { alphagram } from "../../engine/words/lookup";
import type { Named, Rows } from "../schema";

/** An invalid word's time is negative. */
const signedTime = v.pipe(v.number(), v.minValue(-END_OF_TIME), v.maxValue(END_OF_TIME));

/** An invalid entry may be anything that was typed. Only those that are letters are kept. */
const words = v.pipe(
  v.record(v.string(), signedTime),
  v.transform((times) => Object.entries(times).filter(([word, at]) => at > 0 || WORD.test(word))),
  v.check((played) => played.every(([word]) => WORD.test(word))),
);

const game = v.object({
  seed: v.pipe(
    v.string(),
    holds((id) => !!parseId(id)),
  ),
  start: time,
  expired: v.nullish(time),
  words,
  goal: v.nullish(GOALS),
});

const { ease } = SCHEDULE.entries;
const card = v.object({ k: word, e: ease, c: count, n: count, d: time, p: v.nullish(time) });

const deck = v.nullish(v.array(card), []);

const choice = <Option extends string>(options: readonly Option[]) =>
  v.optional(v.pipe(v.string(), v.toLowerCase(), v.picklist(options)));

const settings = v.object({
  dice: choice(DICE),
  min: v.optional(v.picklist(MINIMUMS)),
  dict: choice(STANDARD_LEXICONS),
  grade: v.optional(v.picklist(GRADES)),
  display: choice(DISPLAYS),
  theme: choice(THEMES),
  shortcuts: choice(["shortcuts", "none"]),
});

const backup = v.object({
  history: v.nullish(v.array(game), []),
  NWL: deck,
  ENABLE: deck,
  CSW: deck,
  settings: v.nullish(settings, {}),
});

const DECKS = ["NWL", "ENABLE", "CSW"] as const;

/** scheibo/boggle omits empty parts, so any one part is enough to recognise its backup. */
export const isOriginal = (data: Record<string, unknown>): boolean =>
  ["history", ...DECKS].some((part) => Array.isArray(data[part])) ||
  v.is(v.object({ dice: v.string(), dict: v.string() }), data.settings);

export const ORIGINAL_ROWS: v.GenericSchema<unknown, Rows> = v.pipe(
  backup,
  v.transform((data) => ({
    games: data.history.map(convertGame),
    cards: DECKS.flatMap((name) => data[name].map((each) => convertCard(each, name))),
    settings: convertSettings(data.settings),
    slots: [],
  })),
);

function convertGame(played: v.InferOutput<typeof game>): BoggleGame {
  const { seed, start, expired, words, goal } = played;
  const entries = words.map(([word, at]) => ({
    word,
    at: Math.abs(at),
    points: at > 0 ? wordPoints(word) : 0,
    overtime: Math.abs(at) > (expired || Infinity),
  }));
  return {
    ...newGame({ ...parseId(seed), edition: "", seconds: STANDARD_SECONDS }, [], start),
    solution: null,
    goals: goal ?? null,
    elapsed: 1000 * STANDARD_SECONDS,
    entries: entries.sort((one, other) => one.at - other.at),
  };
}

function convertCard({ k, e, c, n, d, p }: v.InferOutput<typeof card>, deck: string): StoredCard {
  const start = { ease: e, streak: c, ratings: n, due: d, rated: p ?? null };
  return { lexicon: deck.toLowerCase(), letters: alphagram(k), start, log: [], changed: 0 };
}

/** These settings have no date, so any setting that the player has chosen here wins. */
function convertSettings({ dict, shortcuts, ...rest }: v.InferOutput<typeof settings>): Named[] {
  const ours = { ...rest, lexicon: dict, suffixShortcut: shortcuts && shortcuts === "shortcuts" };
  return Object.entries(ours)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ({ name, value, changed: 0 }));
}
