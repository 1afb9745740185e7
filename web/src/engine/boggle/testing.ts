/** Boards and games for tests. */

import fc from "fast-check";
import { ENGLISH } from "../words/language";
import type { Board } from "./board";
import { newGame, play } from "./game";
import type { BoggleGame } from "./record";

fc.configureGlobal({ seed: 1, numRuns: 60 });

/** Few letters, so that words have many paths, and Q and U meet. */
const letter = fc.constantFrom(..."AEQUT");

export const anyBoard: fc.Arbitrary<Board> = fc
  .tuple(fc.integer({ min: 2, max: 3 }), fc.integer({ min: 2, max: 4 }))
  .chain(([rows, columns]) => {
    const tiles = fc.string({ unit: letter, minLength: rows * columns, maxLength: rows * columns });
    return fc.record({ tiles, columns: fc.constant(columns), language: fc.constant("en") });
  });

export const anyWords = fc.array(fc.string({ unit: letter, minLength: 2, maxLength: 5 }), {
  minLength: 40,
  maxLength: 60,
});

/** A game on N3E0, ROIL / ERFT / AALO / ESOW, that takes `solution` for its words. */
export function gameWith(solution: string, played = "", changes: Partial<BoggleGame> = {}) {
  const deal = {
    dice: "new",
    min: 3,
    lexicon: "enable",
    language: ENGLISH,
    seed: 0,
    edition: "",
    seconds: 180,
  } as const;
  const game = { ...newGame(deal, solution.split(" "), 0), ...changes };
  return played.split(" ").reduce((before, word, at) => play(before, word, at), game);
}
