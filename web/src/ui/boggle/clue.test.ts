import { expect, test } from "vitest";
import { ENGLISH } from "../../engine/words/language";
import type { Lexicon } from "../../storage/lexicons";
import { clueTo } from "./clue";

test.each([
  ["ATE", "past of EAT: to take in food", "to take in food (past)"],
  ["BAKER", "one who bakes bread", "one who … bread"],
])("the clue to %s gives away neither it nor its root", (word, line, clue) => {
  expect(clueTo(word, { language: ENGLISH, line: () => line } as unknown as Lexicon)).toBe(clue);
});
