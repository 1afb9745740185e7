/** The record of a Boggle game: plain data that needs no lexicon to be scored or played on. */

import * as v from "valibot";
import { count, day, holds, language, lexicon, matching, time, upTo, WORD, word } from "../fields";
import { help, hintsIn } from "../help";
import { sum } from "../lists";
import { byField, highest, type Merge, union } from "../merging";
import { headOf, type Kind, type Outcome } from "../record";
import { languageOf } from "../words/language";
import { formatBoard, parseBoard } from "./board";
import { dayOf, formatId, parseId } from "./id";

export const LONGEST_SECONDS = 24 * 60 * 60;
export const HIGHEST_RIVAL = 1_000_000;

const POINTS = [0, 0, 0, 1, 1, 2, 3, 5];

export const wordPoints = (word: string): number => POINTS[word.length] ?? 11;

export const gameKey = (start: number, id: string): string => `${start}-${id}`;

/** A word that was played. An invalid one has no points. */
const ENTRY = v.pipe(
  v.object({ word, at: time, points: count, overtime: v.boolean() }),
  v.forward(
    v.check(({ word, points }) => points === 0 || points === wordPoints(word)),
    ["points"],
  ),
);

/** Someone who played a board, with the valid words that they found in time. */
export const PLAYER = v.object({
  id: v.string(),
  name: v.string(),
  words: v.array(word),
  /** Whether they saw the answers or took a hint. */
  helped: v.optional(v.boolean()),
  /** Whether a room judged the round before they had handed in their words. */
  late: v.optional(v.boolean()),
});

/** The points on a board in words of each grade or easier, so S is the board's total. */
export const GOALS = v.object({ D: count, C: count, B: count, A: count, S: count });

/** Where a game stands in the match of a live room. */
const ROUND = v.object({
  code: v.string(),
  number: count,
  rounds: count,
  /** When its time runs out. Until then its words are a secret. */
  ends: time,
  /** Whether the server has judged it. If not, the totals are those of the earlier rounds. */
  isJudged: v.boolean(),
  totals: v.array(v.object({ id: v.string(), name: v.string(), points: count })),
});

/** Words in alphabetical order, each once. */
const isSolution = (text: string): boolean =>
  text.split(" ").every((each, at, all) => WORD.test(each) && (all[at - 1] ?? "") < each);

const FIELDS = v.object({
  ...headOf("boggle"),
  /** Such as N3E0. */
  id: v.string(),
  lexicon,
  language,
  /** The hash of the lexicon's words, or "" if it is unknown. */
  edition: matching(/^[0-9a-f]{0,64}$/),
  /** The tiles by rows, with Q for Qu, and "/" between the rows unless the board is square. */
  board: matching(/^[\p{Lu}/]{1,80}$/u),
  /** Whether the board was typed in, and not rolled from the ID's seed. */
  typed: v.boolean(),
  /** Every word on the board, with spaces between. Null if the game came with no such list. */
  solution: v.nullable(v.pipe(v.string(), v.check(isSolution))),
  /** In a game with no timer, the words that end it. Without this field, they all must be found. */
  required: v.optional(v.pipe(v.string(), v.check(isSolution))),
  /** The day whose puzzle it is. */
  day: v.optional(day),
  help,
  /** Null until the lexicon's grades have loaded. */
  goals: v.nullable(GOALS),
  /** The timer's length, or 0 for no timer. */
  seconds: upTo(LONGEST_SECONDS),
  /** The time played, without pauses. */
  elapsed: time,
  /** In the order played, each word once. */
  entries: v.pipe(
    v.array(ENTRY),
    v.check((entries) => new Set(entries.map(({ word }) => word)).size === entries.length),
  ),
  /** Whether the player saw the heatmap, or the possible words before time was up. */
  assisted: v.boolean(),
  /** The sender's score, from a link that has a score and no words. */
  rival: v.nullable(upTo(HIGHEST_RIVAL)),
  /** Whether it ended without its timer: the player finished it, or found every word. */
  ended: v.boolean(),
  /** How often the player has undone Finish. */
  reopened: v.optional(count),
  /** Whether it counts in Stats before it has ended. */
  countsEarly: v.optional(v.boolean()),
  paused: v.boolean(),
  /** The other players of this board. A game that is meant for sharing has a list from the start. */
  others: v.optional(v.array(PLAYER)),
  room: v.optional(ROUND),
});

export type BoggleGame = v.InferOutput<typeof FIELDS>;
export type Player = v.InferOutput<typeof PLAYER>;
export type Goals = v.InferOutput<typeof GOALS>;
type Entry = v.InferOutput<typeof ENTRY>;

const schema = v.pipe(
  FIELDS,
  v.forward(
    holds(({ board, language }) => formatBoard(parseBoard(board, languageOf(language))) === board),
    ["board"],
  ),
  v.forward(
    holds(({ id, lexicon, language }) => {
      const rules = parseId(id, lexicon);
      return (
        formatId(rules) === id &&
        rules.lexicon === lexicon &&
        rules.language === languageOf(language)
      );
    }),
    ["id"],
  ),
  v.forward(
    v.check(({ key, start, id }) => key === gameKey(start, id)),
    ["key"],
  ),
);

/** Whether a game is over, by its timer or because it was ended. Later words are overtime. */
export const isTimeUp = (game: Pick<BoggleGame, "seconds" | "elapsed" | "ended">): boolean =>
  game.ended || (game.seconds > 0 && game.elapsed >= 1000 * game.seconds);

function kindOf(game: BoggleGame): Kind {
  if (game.room) return "room";
  if (game.day) return "puzzle";
  if (dayOf(game.id) && !game.typed) return "daily";
  if (game.others || game.rival !== null) return "shared";
  return game.seconds ? "usual" : "all";
}

/** A board that was only opened, and that nobody else has played. It is not worth keeping. */
export const isBlank = (game: BoggleGame): boolean =>
  game.entries.length === 0 && !game.ended && ["usual", "all"].includes(kindOf(game));

/** Like "31 of 40 words" in a puzzle, and otherwise like "23 points". */
export function resultOf({ entries, required }: BoggleGame): string {
  const inTime = entries.filter(({ overtime }) => !overtime);
  const points = sum(inTime.map((entry) => entry.points));
  const words = required?.split(" ");
  if (!words) return `${points} ${points === 1 ? "point" : "points"}`;
  const found = inTime.filter(({ word }) => words.includes(word));
  return `${found.length} of ${words.length} ${words.length === 1 ? "word" : "words"}`;
}

function outcome(game: BoggleGame): Outcome {
  const kind = kindOf(game);
  const day = kind === "daily" ? dayOf(game.id) : game.day;
  return {
    kind,
    puzzle: game.board,
    // Each lexicon has its own daily puzzle, apart from the daily board.
    variant: game.day && game.lexicon,
    day,
    result: day && resultOf(game),
    isRepeatable: true,
    isFinished: isTimeUp(game) || !!game.countsEarly,
    isAided: game.assisted || hintsIn(game) > 0,
  };
}

/** Each player once. Someone who shared in mid-game and again at the end keeps the longer list. */
export const mergePlayers = union<Player>(
  ({ id }) => id,
  highest(({ words, helped = false }) => [words.length, helped]),
);

const mergeFields = byField<BoggleGame>({
  // A word keeps its first entry. If a room's server found that entry too late, it is overtime.
  entries: union<Entry>(
    ({ word }) => word,
    highest(({ at, overtime }) => [-at, overtime]),
    ({ at }) => at,
  ),
  help: byField(),
  others: mergePlayers,
  room: highest(({ isJudged }) => [isJudged]),
});

const later = highest<BoggleGame>(({ changed, paused }) => [changed, paused]);

const lastFinish = highest<BoggleGame>(({ reopened = 0, ended }) => [reopened, ended]);

/** Loses no word, player or second of either copy. */
const merge: Merge<BoggleGame> = (one, other) => ({
  ...mergeFields(one, other),
  ended: one.ended === other.ended ? one.ended : lastFinish(one, other).ended,
  paused: one.paused === other.paused ? one.paused : later(one, other).paused,
});

export const BOGGLE = { schema, outcome, merge };
