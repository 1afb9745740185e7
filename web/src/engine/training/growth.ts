/** Whether training works: what the player knows over time, and what they find in games. */

import { GRADES } from "../grades";
import { DAY } from "./card";
import { type History, replay } from "./history";
import { Knowledge, type Levels } from "./knowledge";
import type { Syllabus } from "./syllabus";

/** A chart needs no more points than this. */
const MOST_POINTS = 40;

/**
 * The share of an average board's points that the player knew, from their first day until now.
 *
 * Every day is worked out with today's levels. Otherwise the line would rise as we learn more
 * about the player, when it should rise only as the player learns.
 */
export function knownOverTime(syllabus: Syllabus, history: History, now: number) {
  const gradeOf = (word: string) => syllabus.values.grade(word);
  const [latest, past] = [new Knowledge(gradeOf), new Knowledge(gradeOf)];
  const [start = now] = [...replay(history, latest)];
  const shareOf = knownShare(syllabus, latest.levels);
  const step = Math.max(DAY, (now - start) / MOST_POINTS);
  const points: { at: number; share: number }[] = [];
  for (const at of replay(history, past)) {
    const last = points.at(-1);
    if (!last || at >= last.at + step / 2) points.push({ at, share: shareOf(past, at) });
  }
  return [...points, { at: now, share: shareOf(latest, now) }];
}

function knownShare({ values, min }: Syllabus, levels: Levels) {
  const points = values.pointsByGrade(min);
  const total = GRADES.reduce((sum, grade) => sum + points[grade], 0) || 1;
  const usual = GRADES.reduce((sum, grade) => sum + points[grade] * levels[grade], 0);
  return (knowledge: Knowledge, at: number): number => {
    let known = usual;
    for (const word of knowledge.seenWords()) {
      if (word.length < min) continue;
      const level = levels[values.grade(word) ?? "S"];
      known += values.expectedPoints(word) * (knowledge.chance(word, at, level) - level);
    }
    return known / total;
  };
}

export interface Finds {
  /** The times that a trained word was on a board, and the times that it was found. */
  chances: number;
  found: number;
}

/**
 * How often trained words were found in games before their first card, and after it.
 *
 * Many words are trained because they were just missed, which would flatter the training. So each
 * word's last chance before its first card is left out.
 */
export function findsAroundTraining({
  games,
  answers,
}: History): Record<"before" | "after", Finds> {
  const trained = new Map<string, number>();
  for (const { words, at } of answers.toReversed()) for (const word of words) trained.set(word, at);
  const finds = { before: { chances: 0, found: 0 }, after: { chances: 0, found: 0 } };
  const leftOut = new Set<string>();
  for (const { at, found, missed } of games.toReversed()) {
    for (const word of [...found, ...missed].filter((each) => trained.has(each))) {
      const isAfter = at > (trained.get(word) as number);
      if (isAfter || leftOut.has(word)) {
        const tally = isAfter ? finds.after : finds.before;
        tally.chances++;
        tally.found += Number(found.includes(word));
      } else leftOut.add(word);
    }
  }
  return finds;
}

export const ENOUGH_FINDS = 30;

/** What the counts show. A change must be over two standard errors of the difference. */
export function change(before: Finds, after: Finds): "too few" | "better" | "worse" | "unclear" {
  if (Math.min(before.chances, after.chances) < ENOUGH_FINDS) return "too few";
  const pooled = (before.found + after.found) / (before.chances + after.chances);
  const error = Math.sqrt(pooled * (1 - pooled) * (1 / before.chances + 1 / after.chances));
  const gain = after.found / after.chances - before.found / before.chances;
  if (Math.abs(gain) <= 2 * error) return "unclear";
  return gain > 0 ? "better" : "worse";
}
