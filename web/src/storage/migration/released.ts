/** The rows of the databases and backups of versions 1 and 2. Version 2 only added to version 1. */

import * as v from "valibot";
import { BOGGLE } from "../../engine/boggle/record";
import { count, day, lexicon, matching, phrase, time } from "../../engine/fields";
import { GUESSING } from "../../engine/guessing/progress";
import { puzzleSecret } from "../../engine/guessing/puzzles";
import { COLOURED_TURN, COUNTED_TURN, guess } from "../../engine/guessing/turns";
import { MY_WORD } from "../../engine/hangman/myWord";
import { SOLO } from "../../engine/hangman/solo";
import { JOTTO_DUEL, STRENGTHS } from "../../engine/jotto/duel";
import { SETTINGS, type Settings } from "../../engine/settings";
import { SLOTS } from "../../engine/slots";
import { RATED, SCHEDULE } from "../../engine/training/card";
import { STORED_CARD } from "../../engine/training/log";
import { named, ROW } from "../schema";

/** A Boggle game as a record. Version 1 could not finish a game with no timer, so each counted. */
export function boggleRecord(game: unknown) {
  const { start, seconds, ended } = Object(game);
  const head = { game: "boggle", changed: start, deletions: 0 };
  const counting = seconds === 0 && ended === undefined && { countsEarly: true };
  return { ended: false, paused: false, ...Object(game), ...head, ...counting };
}

export const BOGGLE_GAME = v.pipe(v.unknown(), v.transform(boggleRecord), BOGGLE.schema);

const guessing = v.object({
  secret: guess,
  guesses: GUESSING.guesses,
  scores: GUESSING.scores,
  hard: v.optional(v.boolean(), false),
  day: v.optional(day),
  strength: v.optional(v.picklist(STRENGTHS), "casual"),
});

/** What a result knows of its game, if it is not damaged. */
export const DETAILS = {
  wordle: guessing,
  jotto: guessing,
  hangman: v.object({
    secret: v.optional(phrase),
    mode: v.picklist(["alone", "friend", "mine"]),
    lives: count,
    evil: v.optional(v.boolean()),
  }),
};

const resultOf = <Game extends keyof typeof DETAILS>(game: Game) =>
  v.object({
    game: v.literal(game),
    id: v.string(),
    finished: time,
    won: v.boolean(),
    guesses: count,
    details: v.nullable(DETAILS[game]),
  });

/** `secret` is null until the game is over, and `puzzle` is its code. */
const progress = {
  puzzle: v.pipe(matching(/^1/), v.transform(puzzleSecret), guess),
  secret: v.nullable(guess),
};

const wordle = v.object({
  ...progress,
  id: v.string(),
  turns: v.pipe(v.array(v.intersect([COLOURED_TURN, v.object({ guess })])), v.maxLength(6)),
  hard: v.boolean(),
  day: v.optional(day),
});

const solo = v.pick(SOLO, ["start", "secret", "lives", "evil", "guesses", "gaveUp"]);

/** The slots that held a game. A name may end in a space and a key. */
export const GAME_SLOTS = {
  "wordle/random": wordle,
  "wordle/daily": wordle,
  "wordle/shared": wordle,
  "jotto/duel": v.object({
    ...progress,
    ...v.pick(JOTTO_DUEL.schema, ["strength", "own", "theirs", "computer", "pad"]).entries,
    started: time,
    turns: v.array(COUNTED_TURN),
  }),
  "hangman/play": solo,
  "hangman/shared": solo,
  /** Its start is 0 while it is being set up. */
  "hangman/mine": v.pick(MY_WORD, ["start", "lives", "notes", "earlier", "told"]),
};

/** The slots that are settings now, each with its new name. */
export const SETTING_SLOTS = new Map<string, keyof Settings>([
  ["wordle/hard", "hardWordle"],
  ["jotto/strength", "jottoStrength"],
  ["hangman/options", "hangman"],
]);

const settings = [...SETTING_SLOTS].map(([slot, name]) => [slot, SETTINGS.entries[name]] as const);
const slots = [...Object.entries({ ...SLOTS.entries, ...GAME_SLOTS }), ...settings];
export const SLOT = named(Object.fromEntries(slots.map(([name, is]) => [name, v.nullable(is)])));

const inDeck = { lexicon, letters: STORED_CARD.entries.letters };

export const RELEASED_ROWS = v.object({
  games: v.array(BOGGLE_GAME),
  cards: v.array(v.object({ ...inDeck, ...SCHEDULE.entries })),
  ratings: v.array(v.object({ ...inDeck, ...RATED.entries })),
  results: v.array(v.variant("game", [resultOf("wordle"), resultOf("jotto"), resultOf("hangman")])),
  settings: v.array(ROW.settings),
  slots: v.array(SLOT),
});

export type ReleasedRows = v.InferOutput<typeof RELEASED_ROWS>;
