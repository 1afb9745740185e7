import { ENGLISH } from "../../engine/words/language";
import type { Lexicon } from "../../storage/lexicons";

/**
 * A word's meaning, without the word or its root, so the clue to BAKED does not say "to bake". There
 * is none outside English, where a word's line is mostly its spelling.
 */
export function clueTo(word: string, lexicon?: Lexicon): string | undefined {
  if (lexicon?.language !== ENGLISH) return undefined;
  const givesAway = word.length > 3 ? `${word.slice(0, 3)}\\w*` : word;
  return lexicon.line(word)?.replace(new RegExp(`\\b${givesAway}\\b`, "gi"), "…");
}
