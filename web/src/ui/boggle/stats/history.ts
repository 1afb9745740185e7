/** Reads the history for Stats, in small steps so that the page stays responsive. */

import { foundIn } from "../../../engine/boggle/game";
import { type Bests, withGames } from "../../../engine/boggle/progress";
import type { GameRecord } from "../../../engine/boggle/record";
import { wordsOf } from "../../../engine/boggle/solve";
import { addGame, type History, RECENT_GAMES } from "../../../engine/boggle/weaknesses";
import type { WordValues } from "../../../engine/words/values";
import { recentGames } from "../../../storage/games";
import type { Lexicon } from "../../../storage/lexicons";
import { lexiconOrEnable } from "../../../storage/lexicons";
import { mayShow, settings } from "../../../storage/settings";
import { current, restore } from "../current";

const SLICE_MS = 40;

const yieldToPage = () => new Promise((resolve) => setTimeout(resolve));
const painted = () => new Promise(requestAnimationFrame).then(yieldToPage);

export const loadRecent = async (): Promise<GameRecord[]> =>
  (await Promise.all([recentGames(RECENT_GAMES), restore()]))[0];

/** A game in progress is left out, or Stats would give its words away. */
export function isOver(game: GameRecord): boolean {
  const session = current.peek();
  const isLive = session?.game.peek().key === game.key && !session.timeUp.peek();
  return game.entries.length > 0 && !isLive;
}

export async function analyse(records: GameRecord[], signal: AbortSignal): Promise<History> {
  await painted();
  const [values, lexicons] = await Promise.all([loadValues(), lexiconsToSolve(records)]);
  const expectedPoints = (word: string) => values?.expectedPoints(word) ?? 0;
  const history: History = { games: [], tallies: new Map(), expectedPoints };
  let yieldedAt = performance.now();
  for (const record of records) {
    const solution = wordsOf(record, lexicons.get(record.lexicon)?.graph).filter(mayShow);
    addGame(history, { found: new Set([...foundIn(record)].filter(mayShow)), solution });
    if (performance.now() - yieldedAt < SLICE_MS) continue;
    await yieldToPage();
    signal.throwIfAborted();
    yieldedAt = performance.now();
  }
  return history;
}

/** If the word values cannot be loaded, the weights are estimated from the games alone. */
function loadValues(): Promise<WordValues | undefined> {
  const { lexicon, dice } = settings.peek();
  return lexiconOrEnable(lexicon)
    .then((loaded) => loaded.values(dice))
    .catch(() => undefined);
}

async function lexiconsToSolve(records: GameRecord[]): Promise<Map<string, Lexicon>> {
  const names = new Set(records.filter((game) => !game.solution).map((game) => game.lexicon));
  const lexicons = new Map<string, Lexicon>();
  for (const name of names) lexicons.set(name, await lexiconOrEnable(name));
  return lexicons;
}

/** Yields the bests of the recent games, then updates them with each older page of games. */
export async function* bestsSoFar(recent: GameRecord[]): AsyncGenerator<Map<string, Bests>> {
  let bests = new Map<string, Bests>();
  for (let page = recent; page.length; page = await recentGames(RECENT_GAMES, page.at(-1))) {
    bests = withGames(bests, page);
    yield bests;
  }
}
