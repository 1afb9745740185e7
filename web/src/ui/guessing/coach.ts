/** Loads each variant's words from the pack, and runs its coach in a worker. */

import { type Rules, variantOf } from "../../engine/guessing/variants";
import type { WordLists } from "../../engine/guessing/vocabulary";
import { languageOf } from "../../engine/words/language";
import { installed, requireLexiconIn } from "../../storage/lexicons";
import { anyCatalogue, readGame } from "../../storage/pack";
import { sharedLoads } from "../../storage/waiting";
import { connectTo } from "../../storage/workers";
import type { WordSource } from "../kit/WithWords";
import type { calls } from "./coach.worker";

/** Where a variant's words come from. Variants that differ only in their mode share them. */
export function listsOf(rules: Rules): WordSource<WordLists> {
  const { game, language, lexicon, length } = variantOf(rules);
  const name = `${game} ${language} ${lexicon} ${length}`;
  return { language: languageOf(language), name, load: () => loadLists(rules) };
}

const loadLists = sharedLoads(
  async (rules: Rules): Promise<WordLists> => {
    await anyCatalogue();
    const { game, language, lexicon, length } = variantOf(rules);
    // If the variant's own lexicon is not on this site, another in its language stands in.
    const own = installed.value.find((each) => each.name === lexicon && each.language === language);
    const name = language && (own?.name ?? (await requireLexiconIn(languageOf(language))));
    return JSON.parse(new TextDecoder().decode(await readGame(game, name, length)));
  },
  { key: (rules) => listsOf(rules).name },
);

const coaches: Record<string, ReturnType<typeof connectTo<typeof calls>>> = {};

/** The function that calls a variant's coach, as in `coach(rules)("answer", rules, turns)`. */
export function coach(rules: Rules) {
  const { name, load } = listsOf(rules);
  coaches[name] ??= connectTo<typeof calls>(
    () => new Worker(new URL("./coach.worker.ts", import.meta.url)),
    async () => ({ rules, lists: await load() }),
  );
  return coaches[name];
}
