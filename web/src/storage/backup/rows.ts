/** What each row of a backup must look like. Nothing else from a file reaches the database. */

import * as v from "valibot";
import { parseBoard } from "../../engine/boggle/board";
import { DICE, MINIMUMS, parseId } from "../../engine/boggle/id";
import type { GameRecord } from "../../engine/boggle/record";
import { GRADES } from "../../engine/grades";
import { DISPLAYS, type Settings, THEMES } from "../../engine/settings";
import { END_OF_TIME, RATINGS } from "../../engine/training/card";
import { alphagram } from "../../engine/words/lookup";
import { LEXICON_NAME, RESULT_GAMES, type Row, type StoreName } from "../schema";

export type Rows = { [Store in StoreName]: Row<Store>[] };

const succeeds = (action: () => unknown): boolean => {
  try {
    action();
    return true;
  } catch {
    return false;
  }
};

export const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
export const count = v.pipe(amount, v.safeInteger());
export const time = v.pipe(amount, v.maxValue(END_OF_TIME));
export const word = v.pipe(v.string(), v.regex(/^[A-Z]+$/));
export const letters = v.pipe(word, v.maxLength(64), v.transform(alphagram));
export const ease = v.pipe(amount, v.minValue(1.3));
export const goals = v.object({ D: count, C: count, B: count, A: count, S: count });
const name = v.pipe(v.string(), v.nonEmpty());
const lexicon = v.pipe(v.string(), v.regex(LEXICON_NAME));
const anything = v.optional(v.unknown(), null);

export const gameId = (ownLexicon?: string) =>
  v.pipe(
    v.string(),
    v.check((id) => succeeds(() => parseId(id, ownLexicon))),
  );

const game: v.GenericSchema<GameRecord> = v.object({
  key: name,
  id: gameId("any"),
  lexicon,
  edition: v.string(),
  board: v.pipe(
    v.string(),
    v.regex(/^[A-Z/]+$/),
    v.check((board) => succeeds(() => parseBoard(board))),
  ),
  typed: v.boolean(),
  solution: v.nullable(v.pipe(v.string(), v.regex(/^[A-Z ]*$/))),
  goals: v.nullable(goals),
  start: time,
  seconds: count,
  elapsed: amount,
  entries: v.array(v.object({ word, at: time, points: count, overtime: v.boolean() })),
  assisted: v.boolean(),
  rival: v.nullable(count),
});

const SETTINGS: { [Name in keyof Settings]: v.GenericSchema<Settings[Name]> } = {
  dice: v.picklist(DICE),
  min: v.picklist(MINIMUMS),
  lexicon,
  seconds: count,
  grade: v.picklist(GRADES),
  display: v.picklist(DISPLAYS),
  theme: v.picklist(THEMES),
  suffixShortcut: v.boolean(),
  tapToSpell: v.boolean(),
  rotateLetters: v.boolean(),
  vibrate: v.boolean(),
  colourBlind: v.boolean(),
  typeAnswers: v.boolean(),
};

/** A setting that a later release has added is kept as it is. */
function fitsItsName(setting: { name: string; value: unknown }): boolean {
  const [, schema] = Object.entries(SETTINGS).find(([known]) => known === setting.name) ?? [];
  return !schema || v.is(schema, setting.value);
}

const named = v.object({ name, value: anything, changed: time });

export const rows: v.GenericSchema<unknown, Rows> = v.object({
  games: v.array(game),
  cards: v.array(
    v.object({
      letters,
      ease,
      streak: count,
      ratings: count,
      due: time,
      rated: v.nullable(time),
      lexicon,
    }),
  ),
  ratings: v.array(
    v.object({
      letters,
      at: time,
      rating: v.picklist(RATINGS),
      repeat: v.boolean(),
      lexicon,
    }),
  ),
  results: v.array(
    v.object({
      game: v.picklist(RESULT_GAMES),
      id: v.string(),
      finished: time,
      won: v.boolean(),
      guesses: count,
      details: anything,
    }),
  ),
  settings: v.array(
    v.pipe(
      named,
      v.check((setting) => fitsItsName(setting)),
    ),
  ),
  slots: v.array(named),
});
