/** Small syllabuses, and sittings with them, for tests. */

import { seededRandom } from "../boggle/board";
import type { Grade } from "../grades";
import { alphagram } from "../words/lookup";
import { graphOf } from "../words/testing";
import { type Card, DAY } from "./card";
import { Coach } from "./coach";
import type { History } from "./history";
import type { Lesson } from "./lessons";
import { Sitting } from "./sitting";
import type { Syllabus } from "./syllabus";

export const NOW = 100 * DAY;

/** `points` has each word's expected points, best group first. Words are D unless they are `hard`. */
export function syllabusOf(
  points: Record<string, number>,
  { hard = "", ...changes }: Partial<Syllabus> & { hard?: string } = {},
): Syllabus {
  const words = Object.keys(points);
  const graph = graphOf(words);
  const grade = (word: string): Grade => (hard.split(" ").includes(word) ? "A" : "D");
  const expectedPoints = (word: string) => points[word] ?? 0;
  const sum = (wanted: Grade) =>
    words.reduce((all, word) => all + (grade(word) === wanted ? expectedPoints(word) : 0), 0);
  const pointsByGrade = () => ({ D: sum("D"), C: 0, B: 0, A: sum("A"), S: 0 });
  const order = [...new Map(words.map((word) => [alphagram(word), graph.indexOf(word)])).values()];
  const values = { grade, expectedPoints, pointsByGrade };
  return { graph, values, order, dice: "new", min: 3, mayShow: () => true, ...changes };
}

export function sittingOf(
  syllabus: Syllabus,
  lesson: Lesson,
  cards: Card[] = [],
  history: Partial<History> = {},
): Sitting {
  const sitting = new Sitting(new Coach(syllabus), lesson, seededRandom(1));
  sitting.learn(cards);
  sitting.coach.study({ games: [], answers: [], ...history }, sitting.deck);
  return sitting;
}

/** A game, from the words found and missed with spaces between. */
export const seen = (found: string, missed: string, at = 0) => ({
  at,
  found: found.split(" ").filter(Boolean),
  missed: missed.split(" ").filter(Boolean),
});
