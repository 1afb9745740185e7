/** What there is to learn under the player's settings. */

import type { Board } from "../boggle/board";
import type { Dice } from "../boggle/id";
import { findPath } from "../boggle/paths";
import { solve } from "../boggle/solve";
import type { WordGraph } from "../words/graph";
import { anagrams } from "../words/lookup";
import type { WordValues } from "../words/values";
import { boardWith } from "./planting";
import { answersOf, type Drill, drillOf, FOLLOWS, isCueHidden } from "./question";

export interface Syllabus {
  graph: WordGraph;
  values: Pick<WordValues, "grade" | "expectedPoints" | "pointsByGrade">;
  /** The index of one word from each anagram group, the most valuable group first. */
  order: ArrayLike<number>;
  dice: Dice;
  /** The fewest letters that a word may have. */
  min: number;
  /** False for a word that the app must not volunteer. */
  mayShow: (word: string) => boolean;
}

export const isTaught = ({ graph, min, mayShow }: Syllabus, word: string): boolean =>
  word.length >= min && graph.has(word) && mayShow(word);

/** The words that a card asks for. It may have none, as in another edition of its lexicon. */
export function wordsOfCard(syllabus: Syllabus, letters: string): string[] {
  const { graph, mayShow } = syllabus;
  const drill = drillOf(letters);
  if (!drill) return anagrams(graph, letters).filter(mayShow);
  if (!graph.has(drill.cue) || !mayShow(drill.cue)) return [];
  return answersOf(drill).filter((word) => word === drill.cue || isTaught(syllabus, word));
}

/** A drill on the board that was made for it. */
export interface DealtDrill extends Drill {
  board: Board;
}

const BOARDS_TRIED = 12;

/**
 * Deals a fresh board. A board may lack one of the drill's words, or by chance bring another that
 * fits the task but has no blank. So we try a few boards, and take the one nearest to the drill.
 */
export function dealDrill(
  syllabus: Syllabus,
  drill: Drill,
  random: () => number,
): DealtDrill | undefined {
  const { kind, cue } = drill;
  let best: { dealt: DealtDrill; faults: number } | undefined;
  for (let tries = 0; tries < BOARDS_TRIED && best?.faults !== 0; tries++) {
    const board = boardWith([cue, ...drill.words], syllabus.dice, syllabus.graph.language, random);
    const words = solve(board, syllabus.graph, syllabus.min).filter(
      (word) => word !== cue && FOLLOWS[kind](cue, word) && syllabus.mayShow(word),
    );
    const held = words.filter((word) => drill.words.includes(word));
    if (!findPath(board, cue) || (held.length === 0 && !isCueHidden(kind))) continue;
    // A word left out counts for more than any number of extra ones.
    const faults = 100 * (drill.words.length - held.length) + (words.length - held.length);
    if (!best || faults < best.faults) best = { dealt: { kind, cue, words: held, board }, faults };
  }
  return best?.dealt;
}
