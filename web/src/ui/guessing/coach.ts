/** Loads each variant's words from the pack, and runs its coach in a worker. */

import { type Rules, variantOf } from "../../engine/guessing/variants";
import type { WordLists } from "../../engine/guessing/vocabulary";
import { languageOf } from "../../engine/words/language";
import { installed, lexiconIn, requireLexiconIn } from "../../storage/lexicons";
import { anyCatalogue, readGame } from "../../storage/pack";
import { sharedLoads } from "../../storage/waiting";
import { connectTo } from "../../storage/workers";
import type { calls } from "./coach.worker";

/** Variants with the same key have the same words. */
export function wordsKey(rules: Rules): string {
  const { game, language, lexicon, length } = variantOf(rules);
  return `${game} ${language} ${lexicon} ${length}`;
}

/** The lexicon that has a variant's words on this site: its own, or another in its language. */
export function lexiconOf({ language, lexicon }: Rules): string | undefined {
  const isHere = installed.value.some(
    (each) => each.name === lexicon && each.language === language,
  );
  return isHere ? lexicon : lexiconIn(languageOf(language));
}

export const loadLists = sharedLoads(
  async (rules: Rules): Promise<WordLists> => {
    await anyCatalogue();
    const { game, language, length } = variantOf(rules);
    const name = language && (lexiconOf(rules) ?? (await requireLexiconIn(languageOf(language))));
    return JSON.parse(new TextDecoder().decode(await readGame(game, name, length)));
  },
  { key: wordsKey },
);

const coaches: Record<string, ReturnType<typeof connectTo<typeof calls>>> = {};

/** The function that calls a variant's coach, as in `coach(rules)("advise", rules, turns)`. */
export function coach(rules: Rules) {
  const key = wordsKey(rules);
  coaches[key] ??= connectTo<typeof calls>(
    () => new Worker(new URL("./coach.worker.ts", import.meta.url)),
    async () => ({ rules, lists: await loadLists(rules) }),
  );
  return coaches[key];
}
