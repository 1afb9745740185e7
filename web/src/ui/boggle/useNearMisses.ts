import { useMemo } from "preact/hooks";
import { missedForms, nearMisses } from "../../engine/boggle/analysis";
import type { BoggleGame } from "../../engine/boggle/record";
import type { Lexicon } from "../../storage/lexicons";
import { sharedLoads } from "../../storage/waiting";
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
