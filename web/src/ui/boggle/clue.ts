import { ENGLISH } from "../../engine/words/language";
import type { Lexicon } from "../../storage/lexicons";

/**
 * A word's meaning, without the word or its root, so the clue to BAKED does not say "to bake". There
 * is none outside English, where a word's line is mostly its spelling.
 */
export function clueTo(word: string, lexicon?: Lexicon): string | undefined {
  if (lexicon?.language !== ENGLISH) return undefined;
  const givesAway = word.length > 3 ? `${word.slice(0, 3)}\\w*` : word;
  // "past of EAT: to take in food" becomes "to take in food (past)".
  const line = lexicon.line(word)?.replace(/^([a-z ]+) of [A-Z]+: (.*)/, "$2 ($1)");
  return line?.replace(new RegExp(`\\b${givesAway}\\b`, "gi"), "…");
}
