/** What a lexicon adds to a game's record: its near misses, everyday words and grades. */

import { useMemo } from "preact/hooks";
import { missedForms, nearMisses } from "../../engine/boggle/analysis";
import { boardIn, rulesOf, solutionOf } from "../../engine/boggle/game";
import { findPath } from "../../engine/boggle/paths";
import { type BoggleGame, wordPoints } from "../../engine/boggle/record";
import { wordsOf } from "../../engine/boggle/solve";
import { languageOf } from "../../engine/words/language";
import { shownIn } from "../../state/playing";
import { type Lexicon, lexiconOrEnable } from "../../storage/lexicons";
import { sharedLoads } from "../../storage/waiting";
import { useLexicon, useValues } from "../kit/lexicon";
import { useAsync } from "../kit/useAsync";

/** Full display asks about the same words after every move, so their senses are kept. */
const sensesOf = sharedLoads(([lexicon, word]: [Lexicon, string]) => lexicon.senses(word), {
  key: ([lexicon, word]) => `${lexicon.name} ${word}`,
});

/** A game's near misses. The missed suffixes join them once their definitions have loaded. */
export function useNearMisses(game: BoggleGame, solution: string[], lexicon?: Lexicon) {
  const { value: forms } = useAsync(
    async () => lexicon && missedForms(game, solution, (word) => sensesOf([lexicon, word])),
    [game.entries, lexicon],
  );
  return useMemo(() => nearMisses(game, solution, forms), [game.entries, lexicon, forms]);
}

/** A game's everyday words. Unless it is a puzzle, it has none if its lexicon is not here. */
export function useEveryday(game: BoggleGame) {
  return useAsync(async () => {
    if (game.required) return game.required.split(" ");
    const lexicon = await lexiconOrEnable(game.lexicon);
    if (lexicon.language !== languageOf(game.language)) return [];
    return solutionOf(game).filter(await lexicon.everyday());
  }, []);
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
