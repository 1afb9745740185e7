import { answerTo } from "../../engine/guessing/hints";
import { review } from "../../engine/guessing/reviews";
import type { Rules } from "../../engine/guessing/variants";
import { Vocabulary, type WordLists } from "../../engine/guessing/vocabulary";
import { computerMove } from "../../engine/jotto/computer";
import { serve } from "../../storage/workers";

export const calls = serve(({ rules, lists }: { rules: Rules; lists: WordLists }) => {
  const vocabulary = new Vocabulary(rules, lists);
  return {
    answer: answerTo.bind(null, vocabulary),
    review: review.bind(null, vocabulary),
    move: computerMove.bind(null, vocabulary),
  };
});
