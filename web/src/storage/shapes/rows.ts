/** What each row of a backup must look like. Nothing else from a file reaches the database. */

import * as v from "valibot";
import { formatBoard, parseBoard } from "../../engine/boggle/board";
import { HIGHEST_RIVAL, LONGEST_SECONDS } from "../../engine/boggle/deal";
import { rulesOf } from "../../engine/boggle/game";
import { DICE, formatId, MINIMUMS } from "../../engine/boggle/id";
import { gameKey, wordPoints } from "../../engine/boggle/record";
import { GRADES } from "../../engine/grades";
import { DISPLAYS, type Settings, THEMES } from "../../engine/settings";
import { RATINGS } from "../../engine/training/card";
import { DRILLS } from "../../engine/training/question";
import { LEXICON_NAME, type Named, type ResultGame, type Row, type StoreName } from "../schema";
import { isNewer } from "../slotRows";
import { DETAILS } from "./details";
import {
  count,
  ease,
  goals,
  holds,
  letters,
  matching,
  player,
  type Shapes,
  time,
  upTo,
  WORD,
  word,
} from "./fields";
import { SLOTS } from "./slots";

export type Rows = { [Store in StoreName]: Row<Store>[] };

const lexicon = matching(LEXICON_NAME);
const seconds = upTo(LONGEST_SECONDS);

/** Words in alphabetical order, each once. */
const isSolution = (text: string): boolean =>
  text.split(" ").every((each, at, all) => WORD.test(each) && (all[at - 1] ?? "") < each);

const entry = v.pipe(
  v.object({ word, at: time, points: count, overtime: v.boolean() }),
  v.forward(
    v.check(({ word, points }) => points === 0 || points === wordPoints(word)),
    ["points"],
  ),
);

const game = v.pipe(
  v.object({
    key: v.string(),
    id: v.string(),
    lexicon,
    edition: matching(/^[0-9a-f]{0,64}$/),
    board: v.pipe(
      matching(/^[A-Z/]{1,80}$/),
      holds((board) => formatBoard(parseBoard(board)) === board),
    ),
    typed: v.boolean(),
    solution: v.nullable(v.pipe(v.string(), v.check(isSolution))),
    goals: v.nullable(goals),
    start: time,
    seconds,
    elapsed: time,
    entries: v.pipe(
      v.array(entry),
      v.check((entries) => new Set(entries.map(({ word }) => word)).size === entries.length),
    ),
    assisted: v.boolean(),
    rival: v.nullable(upTo(HIGHEST_RIVAL)),
    ended: v.optional(v.boolean()),
    paused: v.optional(v.boolean()),
    others: v.optional(v.array(player)),
  }),
  v.forward(
    holds((game) => formatId(rulesOf(game)) === game.id && rulesOf(game).lexicon === game.lexicon),
    ["id"],
  ),
  v.forward(
    v.check(({ key, start, id }) => key === gameKey(start, id)),
    ["key"],
  ),
);

const question = v.union([
  letters,
  matching(new RegExp(`^(${DRILLS.join("|")})( [A-Z]{2,64}){1,9}$`)),
]);

const card = v.object({
  letters: question,
  ease,
  streak: count,
  ratings: count,
  due: time,
  rated: v.nullable(time),
  added: v.optional(time),
  lexicon,
});

const rating = v.object({
  letters: question,
  at: time,
  rating: v.picklist(RATINGS),
  repeat: v.boolean(),
  marks: v.optional(v.object({ found: v.array(word), missed: v.array(word) })),
  retired: v.optional(v.boolean()),
  lexicon,
});

const resultOf = <Game extends ResultGame>(game: Game) =>
  v.object({
    game: v.literal(game),
    id: v.string(),
    finished: time,
    won: v.boolean(),
    guesses: count,
    details: v.nullable(DETAILS[game]),
  });

const SETTINGS: Shapes<Settings> = {
  dice: v.picklist(DICE),
  min: v.picklist(MINIMUMS),
  lexicon,
  seconds,
  grade: v.picklist(GRADES),
  display: v.picklist(DISPLAYS),
  theme: v.picklist(THEMES),
  dailyTarget: v.pipe(upTo(1000), v.minValue(1)),
  suffixShortcut: v.boolean(),
  tapToSpell: v.boolean(),
  poorBoards: v.boolean(),
  showOffensive: v.boolean(),
  name: v.string(),
  rotateLetters: v.boolean(),
  vibrate: v.boolean(),
  colourBlind: v.boolean(),
  typeAnswers: v.boolean(),
};

const DEEPEST = 32;

const isShallow = (value: unknown, depth = DEEPEST): boolean =>
  typeof value !== "object" ||
  value === null ||
  (depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1)));

/** Accepts whatever a later release wrote, unless it is nested too deeply to be stored. */
const fromLater = v.pipe(
  v.unknown(),
  v.check((value) => isShallow(value)),
);

const slotValue = (shape: v.GenericSchema) =>
  v.nullable(v.lazy((value) => (isNewer(value) ? fromLater : shape)));

/** A setting or a slot, whose name tells the shape of its value. */
function named(shapes: [name: string, shape: v.GenericSchema][]) {
  const row = (value: v.GenericSchema) =>
    v.object({ name: v.pipe(v.string(), v.nonEmpty()), value, changed: time });
  const known = new Map(shapes.map(([name, shape]) => [name, row(shape)]));
  const withoutKey = (input: unknown) => String((input as Named | null)?.name).replace(/ .*/, "");
  return v.lazy((input) => known.get(withoutKey(input)) ?? row(fromLater));
}

const setting = named(Object.entries(SETTINGS));
const slot = named(Object.entries(SLOTS).map(([name, shape]) => [name, slotValue(shape)]));

export const rows: v.GenericSchema<unknown, Rows> = v.object({
  games: v.array(game),
  cards: v.array(card),
  ratings: v.array(rating),
  results: v.array(v.variant("game", [resultOf("wordle"), resultOf("jotto"), resultOf("hangman")])),
  settings: v.array(setting),
  slots: v.array(slot),
});

/** Drops damaged values from an export. The app ignores them, but an import would be refused. */
export const withoutDamage = (stored: Rows): Rows => ({
  ...stored,
  results: stored.results.map((row) =>
    v.is(DETAILS[row.game], row.details) ? row : { ...row, details: null },
  ),
  settings: stored.settings.filter((row) => v.is(setting, row)),
  slots: stored.slots.filter((row) => v.is(slot, row)),
});
