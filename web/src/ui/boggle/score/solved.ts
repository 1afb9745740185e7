/** A game with all that its card needs, and what the card shows of it. */

import { useMemo } from "preact/hooks";
import { boardIn, rulesOf } from "../../../engine/boggle/game";
import { findPath } from "../../../engine/boggle/paths";
import { type BoggleGame, wordPoints } from "../../../engine/boggle/record";
import { wordsOf } from "../../../engine/boggle/solve";
import { shownIn } from "../../../state/playing";
import { useLexicon, useValues } from "../../kit/lexicon";
import { useNearMisses } from "../useNearMisses";

export interface View {
  /** The word whose path is drawn. */
  word?: string;
  /** The tile that the missed words must use. */
  tile?: number;
  /** Whether each list is open. */
  played?: boolean;
  possible?: boolean;
}

export type SolvedGame = ReturnType<typeof useSolvedGame>;

export function useSolvedGame(game: BoggleGame) {
  const { dice, language } = rulesOf(game);
  const lexicon = useLexicon(game.lexicon, language);
  const values = useValues(lexicon, dice);
  const solution = useMemo(() => shownIn(game, wordsOf(game, lexicon?.graph)), [lexicon]);
  const misses = useNearMisses(game, solution, lexicon);
  return { game, board: boardIn(game), solution, misses, lexicon, values };
}

/** A played or missed word's points and grade, or else why it scored nothing. */
export function worthOf({ game, board, values }: SolvedGame, word: string) {
  const entry = game.entries.find((entry) => entry.word === word);
  const points = entry?.points ?? wordPoints(word);
  if (points > 0) return { entry, points, grade: values?.grade(word) };
  return { entry, points, fault: findPath(board, word) ? "not a word" : "not on this board" };
}
