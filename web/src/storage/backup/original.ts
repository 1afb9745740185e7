/** Backups from scheibo/boggle. Its games carry all that scores them, so no lexicon is needed. */

import * as v from "valibot";
import { formatBoard, roll } from "../../engine/boggle/board";
import { STANDARD_SECONDS } from "../../engine/boggle/deal";
import { DICE, formatId, MINIMUMS, parseId, STANDARD_LEXICONS } from "../../engine/boggle/id";
import { type GameRecord, gameKey, wordPoints } from "../../engine/boggle/record";
import { GRADES } from "../../engine/grades";
import { DISPLAYS, THEMES } from "../../engine/settings";
import { END_OF_TIME } from "../../engine/training/card";
import type { Named, Row } from "../schema";
import { count, ease, goals, holds, letters, time, WORD } from "../shapes/fields";
import type { Rows } from "../shapes/rows";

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
  goal: v.nullish(goals),
});

const card = v.object({ k: letters, e: ease, c: count, n: count, d: time, p: v.nullish(time) });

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

export const originalRows: v.GenericSchema<unknown, Rows> = v.pipe(
  backup,
  v.transform((data) => ({
    games: data.history.map(convertGame),
    cards: DECKS.flatMap((name) => data[name].map((each) => convertCard(each, name))),
    settings: convertSettings(data.settings),
    ratings: [],
    results: [],
    slots: [],
  })),
);

function convertGame({
  seed,
  start,
  expired,
  words,
  goal,
}: v.InferOutput<typeof game>): GameRecord {
  const id = parseId(seed);
  const entries = words.map(([word, at]) => ({
    word,
    at: Math.abs(at),
    points: at > 0 ? wordPoints(word) : 0,
    overtime: Math.abs(at) > (expired || Infinity),
  }));
  return {
    key: gameKey(start, formatId(id)),
    id: formatId(id),
    lexicon: id.lexicon,
    edition: "",
    board: formatBoard(roll(id.dice, id.seed)),
    typed: false,
    solution: null,
    goals: goal ?? null,
    start,
    seconds: STANDARD_SECONDS,
    elapsed: 1000 * STANDARD_SECONDS,
    entries: entries.sort((one, other) => one.at - other.at),
    assisted: false,
    rival: null,
  };
}

function convertCard({ k, e, c, n, d, p }: v.InferOutput<typeof card>, deck: string): Row<"cards"> {
  const lexicon = deck.toLowerCase();
  return { letters: k, ease: e, streak: c, ratings: n, due: d, rated: p ?? null, lexicon };
}

/** These settings have no date, so any setting that the player has chosen here wins. */
function convertSettings({ dict, shortcuts, ...rest }: v.InferOutput<typeof settings>): Named[] {
  const ours = { ...rest, lexicon: dict, suffixShortcut: shortcuts && shortcuts === "shortcuts" };
  return Object.entries(ours)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ({ name, value, changed: 0 }));
}
