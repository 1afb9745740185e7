/** Puts simulated learners through the app's own sittings. `python -m benchmarks.coach` runs it. */

import { roll, seededRandom } from "../src/engine/boggle/board";
import { solve } from "../src/engine/boggle/solve";
import { marksOf, suggestRating } from "../src/engine/training/attempt";
import { type Card, DAY } from "../src/engine/training/card";
import { Coach } from "../src/engine/training/coach";
import { type History, seenAnswer } from "../src/engine/training/history";
import { jumbles, type Lesson, today } from "../src/engine/training/lessons";
import { placementWords } from "../src/engine/training/placement";
import { Sitting } from "../src/engine/training/sitting";
import type { Syllabus } from "../src/engine/training/syllabus";
import { tablesOf, WordGraph } from "../src/engine/words/graph";
import { ENGLISH } from "../src/engine/words/language";
import { alphagram } from "../src/engine/words/lookup";
import { WordValues } from "../src/engine/words/values";
import { Learner, VOCABULARIES, type Vocabulary } from "./learner";

interface Job {
  /** The pack's files for ENABLE on New dice, as numbers, and each word's SCOWL size. */
  graph: number[];
  values: number[];
  order: number[];
  sizes: number[];
  seeds: number;
  days: number;
  /** The cards shown in a day. Reviews and repeats count. */
  cards: number;
}

/** Studying the history is the slow part, so a lesson that needs no coach says so. */
type Course = Lesson & { isCoached?: boolean };

/** The order to beat: due jumbles, then the group with the most expected points. */
const byPointsAlone = ({ graph, order }: Syllabus): Course => ({
  ...jumbles(),
  isCoached: false,
  choose({ deck, due }) {
    for (let rank = 0; !due; rank++) {
      const letters = alphagram(graph.wordAt(order[rank] as number));
      if (!deck.has(letters)) return letters;
    }
    return due.letters;
  },
});

/** The points a game that a learner has gained, a day after a course of a game and a sitting a day. */
function train(learner: Learner, lesson: Course, syllabus: Syllabus, job: Job, seed: number) {
  const random = seededRandom(seed);
  const words = placementWords(syllabus, random);
  const found = words.filter((word) => learner.knewAtStart(word));
  const history: History = {
    games: [],
    answers: [],
    placement: { at: 0, words, found, isOnBoard: false },
  };
  let cards: Card[] = [];
  for (let day = 0; day < job.days; day++) {
    const at = day * DAY + 1;
    const board = solve(
      roll("new", seed * 1000 + day, syllabus.graph.language),
      syllabus.graph,
      syllabus.min,
    );
    const played = learner.play(board, at);
    history.games.push({ at, found: played, missed: board.filter((w) => !played.includes(w)) });

    const sitting = new Sitting(new Coach(syllabus), lesson, random);
    sitting.learn(cards);
    if (lesson.isCoached ?? true) sitting.coach.study(history, sitting.deck);
    for (let shown = 0; shown < job.cards; shown++) {
      const turn = sitting.next(at + 1);
      if (!turn) break;
      const given = learner.answer(turn.words, at + 1);
      const took = turn.words.every((word) => learner.knewAtStart(word)) ? 0 : 10_000;
      const rating = suggestRating(turn.words, { given, hinted: false, took });
      const marks = turn.drill && marksOf(turn.words, given);
      const logged = sitting.rate(turn, { rating, marks }, at + 1);
      if (!logged.repeat) history.answers.push(seenAnswer(syllabus, logged));
    }
    cards = sitting.deck.filter(() => true);
  }
  return learner.gain((word) => syllabus.values.expectedPoints(word), job.days * DAY);
}

/** For each vocabulary and each order, every seed's gain. */
export function simulate(job: Job) {
  const graph = new WordGraph(tablesOf(Uint32Array.from(job.graph), ENGLISH), ENGLISH);
  const values = new WordValues(graph, Uint32Array.from(job.values));
  const { order } = job;
  const syllabus: Syllabus = { graph, values, order, dice: "new", min: 3, mayShow: () => true };
  const sizeOf = (word: string) => job.sizes[graph.indexOf(word)] as number;
  const gains = (vocabulary: Vocabulary, lesson: Course) =>
    Array.from({ length: job.seeds }, (_, seed) =>
      train(new Learner(vocabulary, sizeOf, seed + 1), lesson, syllabus, job, seed + 1),
    );
  return (Object.keys(VOCABULARIES) as Vocabulary[]).map((vocabulary) => ({
    vocabulary,
    points: gains(vocabulary, byPointsAlone(syllabus)),
    train: gains(vocabulary, jumbles()),
    today: gains(vocabulary, today(job.cards)),
  }));
}
