/** The placement: a newcomer says which of a few words from each grade they know. */

import { GRADES } from "../grades";
import { anagrams } from "../words/lookup";
import { shuffled } from "./group";
import { isTaught, type Syllabus } from "./syllabus";

const WORDS_PER_GRADE = 5;

/** Four words of this length fit across a small phone. */
const LONGEST = 5;

/** The words come from the most valuable groups, as those are what the coach will teach. */
const GROUPS = 600;

export function placementWords(syllabus: Syllabus, random: () => number): string[] {
  const { graph, order, values } = syllabus;
  const groups = Array.from({ length: Math.min(GROUPS, order.length) }, (_, rank) =>
    anagrams(graph, graph.wordAt(order[rank] as number)),
  );
  const words = shuffled(groups.flat(), random).filter(
    (word) => word.length <= LONGEST && isTaught(syllabus, word),
  );
  return GRADES.flatMap((grade) =>
    words.filter((word) => values.grade(word) === grade).slice(0, WORDS_PER_GRADE),
  ).sort();
}
