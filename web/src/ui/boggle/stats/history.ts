/** Reads the history for Stats, in small steps so that the page stays responsive. */

import { foundIn } from "../../../engine/boggle/game";
import { type Bests, bestsOf, countedGames, gamesIn } from "../../../engine/boggle/progress";
import type { BoggleGame } from "../../../engine/boggle/record";
import { wordsOf } from "../../../engine/boggle/solve";
import { addGame, type History, RECENT_GAMES } from "../../../engine/boggle/weaknesses";
import type { WordValues } from "../../../engine/words/values";
import { fillInGoals } from "../../../state/playing";
import { chosenLanguage, chosenRules } from "../../../state/rules";
import { recentGames } from "../../../storage/games";
import { lexiconOrEnable } from "../../../storage/lexicons";
import { anyCatalogue } from "../../../storage/pack";
import { mayShowIn, settings } from "../../../storage/settings";
import { painted, pause } from "../../../storage/waiting";

const SLICE_MS = 40;

export async function loadRecent(): Promise<BoggleGame[]> {
  loadValues(); // so that they are unpacked while the games are read
  // The catalogue tells which language is chosen.
  const told = anyCatalogue().catch(() => undefined);
  const [games] = await Promise.all([recentGames("boggle", RECENT_GAMES), told]);
  for (const game of games) fillInGoals(game);
  return games;
}

export async function analyse(records: BoggleGame[], signal: AbortSignal): Promise<History> {
  await painted();
  const values = await loadValues();
  const expectedPoints = (word: string) => values?.expectedPoints(word) ?? 0;
  const history: History = { games: [], tallies: new Map(), expectedPoints };
  let yieldedAt = performance.now();
  for (const record of records) {
    const lexicon = record.solution ? undefined : await lexiconOrEnable(record.lexicon);
    addGame(history, { found: foundIn(record), solution: wordsOf(record, lexicon?.graph) });
    if (performance.now() - yieldedAt < SLICE_MS) continue;
    await pause(0);
    signal.throwIfAborted();
    yieldedAt = performance.now();
  }
  // The tables are made from the tallies, so a word with no tally is in none of them.
  const mayShow = mayShowIn(chosenLanguage());
  for (const word of history.tallies.keys()) if (!mayShow(word)) history.tallies.delete(word);
  return history;
}

/** If the word values cannot be loaded, the weights are estimated from the games alone. */
function loadValues(): Promise<WordValues | undefined> {
  return lexiconOrEnable(settings.peek().lexicon)
    .then((loaded) => loaded.values(chosenRules(loaded.language).dice))
    .catch(() => undefined);
}

/** The bests of the whole history, which goes back from the recent games. */
export async function allBests(recent: BoggleGame[]): Promise<Map<string, Bests>> {
  const all: BoggleGame[] = [];
  let page = recent;
  while (page.length) {
    // The bests need no word lists, which are most of a long history's size.
    all.push(...page.map((game) => ({ ...game, solution: null })));
    page = await recentGames("boggle", RECENT_GAMES, page.at(-1));
  }
  return bestsOf(countedGames(gamesIn(chosenLanguage(), all)));
}
