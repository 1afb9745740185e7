/** Loads each game's words from the pack, and runs its coach in a worker. */

import type { Rules } from "../../engine/guessing/turns";
import type { WordLists } from "../../engine/guessing/vocabulary";
import { readGame } from "../../storage/pack";
import { sharedLoads } from "../../storage/waiting";
import { connectTo } from "../../storage/workers";
import type { calls } from "./coach.worker";

export const loadLists = sharedLoads(
  async (game: Rules["game"]): Promise<WordLists> =>
    JSON.parse(new TextDecoder().decode(await readGame(game))),
);

const coaches: Partial<Record<Rules["game"], ReturnType<typeof connectTo<typeof calls>>>> = {};

/** The function that calls a game's coach, as in `coach(rules)("advise", rules, turns)`. */
export function coach({ game }: Rules) {
  coaches[game] ??= connectTo<typeof calls>(
    () => new Worker(new URL("./coach.worker.ts", import.meta.url)),
    async () => ({ game, lists: await loadLists(game) }),
  );
  return coaches[game];
}
