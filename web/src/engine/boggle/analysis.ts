/** What one game shows about a player: the goal, the near misses, and where the points lie. */

import { GRADES, type Grade } from "../grades";
import { grouped, sum } from "../lists";
import type { Sense } from "../words/definitions";
import { alphagram } from "../words/lookup";
import type { Board } from "./board";
import { foundIn, scoreOf } from "./game";
import { allTiles, tilesOf } from "./paths";
import { type BoggleGame, type Goals, wordPoints } from "./record";
import { hasSuffixes, withSuffix } from "./suffixes";

type GradeOf = (word: string) => Grade | undefined;

/** How a missed word follows from one that was played. */
export interface NearMiss {
  kind: "suffix" | "subword" | "anagram";
  of: string;
}

const SUFFIXES = ["S", "ED", "ER", "ING"];

export const pointsOf = (words: Iterable<string>): number => sum([...words].map(wordPoints));

const rankOf = (grade: Grade | undefined): number => GRADES.indexOf(grade ?? "S");

export function goalsOf(words: string[], gradeOf: GradeOf): Goals {
  const goals = { D: 0, C: 0, B: 0, A: 0, S: 0 };
  for (const word of words) {
    for (const grade of GRADES.slice(rankOf(gradeOf(word)))) goals[grade] += wordPoints(word);
  }
  return goals;
}

/** The points to aim for: those of a puzzle's required words, or else of the words up to a grade. */
export const goalOf = ({ required, goals }: BoggleGame, grade: Grade): number | undefined =>
  required ? pointsOf(required.split(" ")) : goals?.[grade];

/** The points scored in time, as a percentage of the goal. Null if there is no goal. */
export function goalPercent(game: BoggleGame, grade: Grade): number | null {
  const goal = goalOf(game, grade);
  return goal ? Math.round((100 * scoreOf(game).regular) / goal) : null;
}

export function missedIn(game: BoggleGame, solution: string[]): string[] {
  const found = foundIn(game);
  return solution.filter((word) => !found.has(word));
}

/** Words of this length or more all score the same, and are counted together. */
export const LONG_WORD = 8;

/** How many of the words have each length, shortest first. */
export function countByLength(words: string[]): [length: number, count: number][] {
  const groups = [...grouped(words, (word) => Math.min(word.length, LONG_WORD))];
  return groups.sort(([one], [other]) => one - other).map(([size, { length }]) => [size, length]);
}

/**
 * The missed words that are a found word with an English ending, each with that word. Spelling alone
 * would make BEER a form of BEE, so the dictionary must agree: it gives the word that root, or says
 * "one who bakes" for BAKER.
 */
export async function missedForms(
  game: BoggleGame,
  solution: string[],
  sensesOf: (word: string) => Promise<Sense[]>,
): Promise<Map<string, string>> {
  const missed = new Set(missedIn(game, solution));
  const forms = new Map<string, string>();
  for (const root of hasSuffixes(game) ? foundIn(game) : []) {
    const does = new RegExp(`\\b(${withSuffix(root, "S").join("|")})\\b`, "i");
    for (const word of SUFFIXES.flatMap((suffix) => withSuffix(root, suffix))) {
      const fits = (sense: Sense) =>
        sense.root === root || (word.endsWith("ER") && does.test(sense.text));
      if (missed.has(word) && (await sensesOf(word)).some(fits)) forms.set(word, root);
    }
  }
  return forms;
}

/** The missed words that were a step away. Each counts as the first kind that fits it. */
export function nearMisses(game: BoggleGame, solution: string[], forms?: Map<string, string>) {
  const found = [...foundIn(game)];
  const jumbled = new Map(found.map((of) => [alphagram(of), of]));
  const misses = new Map<string, NearMiss>();
  for (const word of missedIn(game, solution)) {
    const root = forms?.get(word);
    const whole = found.find((of) => of.includes(word));
    const of = root ?? whole ?? jumbled.get(alphagram(word));
    if (of) misses.set(word, { kind: root ? "suffix" : whole ? "subword" : "anagram", of });
  }
  return misses;
}

export function metricsOf(game: BoggleGame, misses: Map<string, NearMiss>) {
  const count = (kind: NearMiss["kind"]) => [...misses.values()].filter((m) => m.kind === kind);
  return {
    potential: scoreOf(game).total + pointsOf(misses.keys()),
    suffixes: hasSuffixes(game) ? count("suffix").length : null,
    subwords: count("subword").length,
    anagrams: count("anagram").length,
    invalid: game.entries.filter(({ points }) => points === 0).length,
    tried: game.entries.length,
  };
}

/** Near misses first, then the easiest grade, then the shortest, with anagrams side by side. */
export function inStudyOrder(
  words: string[],
  misses: Map<string, NearMiss>,
  gradeOf: GradeOf,
): string[] {
  const sortKey = (word: string) => {
    const length = String(word.length).padStart(2, "0");
    return `${misses.has(word) ? 0 : 1}${rankOf(gradeOf(word))}${length}${alphagram(word)} ${word}`;
  };
  const keys = words.map(sortKey).sort();
  return keys.map((key) => key.slice(key.indexOf(" ") + 1));
}

/** For each tile, the points of the words that can use it, as a share of the hottest tile's. */
export function heatmap(board: Board, words: string[]): number[] {
  const tiles = new Map(words.map((word) => [word, tilesOf(board, word)]));
  const points = allTiles(board).map((tile) =>
    pointsOf(words.filter((word) => tiles.get(word)?.has(tile))),
  );
  const hottest = Math.max(1, ...points);
  return points.map((sum) => sum / hottest);
}
