/** What the screens call each kind of drill, and how they ask for it. */

import type { Drill, DrillKind, Habit } from "../../../engine/training/question";

export const DRILL_NAMES: Record<DrillKind, string> = {
  reverse: "Reverses",
  hooks: "Hooks",
  inside: "Words inside",
  anagrams: "Anagrams",
  find: "Missed words",
  twos: "Two-letter words",
};

/** The task. The cue follows it, unless the cue is hidden. */
export function taskOf({ kind, words }: Drill): string {
  const isOne = words.length === 1;
  return {
    reverse: "Find the reverse of",
    hooks: "Add a letter before or after",
    inside: `Find ${isOne ? "a word" : `${words.length} words`} inside`,
    anagrams: `Find ${isOne ? "an anagram" : `${words.length} anagrams`} of`,
    find: "Find a word that you missed",
    twos: "First find the two-letter word in the clue",
  }[kind];
}

/** Each ends the sentence "After finding a word, you most often miss…". */
export const MISSED_STEPS: Record<Habit, string> = {
  reverse: "its reverse",
  hooks: "its hooks, the words one letter longer",
  inside: "the words inside it",
  anagrams: "its anagrams",
};
