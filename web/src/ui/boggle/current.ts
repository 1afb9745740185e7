/** Keeps track of the current Boggle game, and starts or restores one. */

import { signal } from "@preact/signals";
import type { Board } from "../../engine/boggle/board";
import {
  boardOf,
  type Deal,
  isGameOf,
  type Link,
  STANDARD_SECONDS,
} from "../../engine/boggle/deal";
import { newGame, solutionOf } from "../../engine/boggle/game";
import { DAILY_PUZZLE, dayOf, formatId, SEEDS } from "../../engine/boggle/id";
import { puzzleId } from "../../engine/boggle/puzzle";
import { type BoggleGame, isBlank, isTimeUp } from "../../engine/boggle/record";
import { dailyId, skipPoor } from "../../engine/boggle/seeds";
import { solve } from "../../engine/boggle/solve";
import { isListed } from "../../engine/games";
import { isDeleted, zoneAt } from "../../engine/record";
import { lexiconTitle } from "../../engine/words/language";
import { chosenRules } from "../../state/rules";
import { Session } from "../../state/session";
import {
  discardIfBlank,
  gamesChanged,
  gamesWithId,
  loadBoggleGame,
  recentGames,
} from "../../storage/games";
import {
  installedIn,
  type Lexicon,
  loadChosen,
  loadLexicon,
  NotInstalledError,
  puzzleLexicon,
  refreshLexicons,
} from "../../storage/lexicons";
import { settings } from "../../storage/settings";
import { playing } from "../../storage/webStorage";
import { toast } from "../kit/toast";
import { navigate } from "../shell/router";

export const RESUME = "#/play";
export const NEW_GAME = "#/play/new";
export const DAILY = "#/play/daily";
export const PUZZLE = "#/play/puzzle";
export const BY_LINK = "#/play/link";
export const FIND_ALL = "#/play/all";

const MOST_ROLLS = 2000;
const RECENT_GAMES = 50;

export const current = signal<Session | null>(null);

/** The seed in the ID field of Settings. A typed seed is used even if it was played before. */
export const nextSeed = signal<{ seed: number; typed: boolean } | null>(null);

export class WordlessError extends Error {
  readonly board: Board;

  constructor(deal: Deal) {
    const where = deal.board ? "these tiles" : formatId(deal);
    super(`Nothing of ${deal.min} letters or more in ${lexiconTitle(deal.lexicon)} fits ${where}.`);
    this.board = boardOf(deal);
  }
}

export const randomSeed = (): number => Math.floor(Math.random() * SEEDS);

/** Makes the game that was being played, or else the newest, the current one if it is playable. */
export async function restore(): Promise<Session | null> {
  if (current.peek()) return current.peek();
  const key = playing.recall()?.key;
  const recalled = key ? await loadBoggleGame(key) : undefined;
  const game = recalled && !isDeleted(recalled) ? recalled : (await recentGames("boggle", 1)).at(0);
  if (game && isPlayable(game)) current.value = current.peek() ?? new Session(game);
  return current.peek();
}

// Another tab or an import may add to the current game, finish it or delete it.
gamesChanged.subscribe(async () => {
  const session = current.peek();
  const stored = session && (await loadBoggleGame(session.game.peek().key));
  if (!stored) return;
  session.catchUp(stored);
  if (!isDeleted(stored) || session !== current.peek() || session.attended.peek()) return;
  session.close();
  current.value = null;
});

/** A room's round is played only in its room, and an imported game may lack its board's words. */
const isPlayable = (game: BoggleGame): boolean => !!game.solution && !game.room && !isDeleted(game);

export const canResume = (game: BoggleGame): boolean =>
  isPlayable(game) && !isBlank(game) && !isTimeUp(game);

/** Makes a game the current one. The last stays in the history, unless it is blank. */
export function adopt(game: BoggleGame): Session {
  const last = current.peek();
  if (last?.game.peek().key === game.key) return last;
  last?.close();
  if (last) discardIfBlank(last.game.peek().key);
  current.value = new Session(game);
  current.value.change();
  return current.value;
}

/** Makes a game the current one, and goes to its board. */
export function resume(game: BoggleGame, { replace = false } = {}): void {
  adopt(game);
  navigate(RESUME, { replace });
}

/** After an import, the newest game, if unfinished, replaces a board that was only opened. */
export async function adoptImported(): Promise<void> {
  const live = (await restore())?.game.peek();
  if (!live || !isBlank(live)) return;
  const newest = (await recentGames("boggle", 2)).find(({ key }) => key !== live.key);
  if (newest && canResume(newest)) adopt(newest);
}

/** The game for a link: the current one, the one with this key, an unfinished one, or a new one. */
export async function gameFor(link: Link, key?: string): Promise<BoggleGame> {
  const live = (await restore())?.game.peek();
  const visited = key ? await loadBoggleGame(key) : undefined;
  // Going Back to a finished game must not push aside the one being played.
  if (visited && isTimeUp(visited) && live && canResume(live)) return live;
  const known = [live, visited].find((game) => game && isPlayable(game) && isGameOf(link, game));
  return (
    known ??
    (await playedOn(link)).findLast((game) => canResume(game) || (game.day && isPlayable(game))) ??
    freshGame(link)
  );
}

export async function freshGame(link: Link): Promise<BoggleGame> {
  const lexicon = await lexiconFor(link);
  const game = await deal({ ...link, seconds: link.seconds ?? settings.value.seconds }, lexicon);
  // A link to the board of a daily puzzle opens it as that puzzle.
  const day = !game.seconds && !game.typed && dayOf(game.id, DAILY_PUZZLE);
  if (!day || puzzleLexicon(lexicon) !== lexicon.name) return game;
  return (await puzzleLink(day, lexicon)).seed === link.seed ? { ...game, day } : game;
}

/** The games on a link's board that History lists, oldest first. */
export async function playedOn(link: Link): Promise<BoggleGame[]> {
  const [stored, session] = await Promise.all([gamesWithId(formatId(link)), restore()]);
  const live = session?.game.peek();
  return stored
    .map((game) => (game.key === live?.key ? live : game))
    .filter(isListed)
    .filter((game) => game.solution && isGameOf(link, game));
}

/** A day's board. Once it has been played, this is that same game. */
export async function dailyGame(day: string): Promise<BoggleGame> {
  const { graph } = await loadLexicon("enable");
  const link = { ...dailyId(day, graph), edition: "", seconds: STANDARD_SECONDS };
  return (await playedOn(link)).find(isPlayable) ?? forSharing(await gameFor(link));
}

/** The same for a day's puzzle, in the chosen language. */
export async function dailyPuzzle(day: string): Promise<BoggleGame> {
  const lexicon = await loadLexicon(puzzleLexicon(await loadChosen()));
  const link = await puzzleLink(day, lexicon);
  return { ...((await playedOn(link)).find(isPlayable) ?? (await deal(link, lexicon))), day };
}

async function puzzleLink(day: string, lexicon: Lexicon): Promise<Deal> {
  const id = puzzleId(day, lexicon.name, lexicon.graph, await lexicon.everyday());
  return { ...id, edition: lexicon.digest, seconds: 0 };
}

/** A new game with no timer requires its everyday words, or all its words if none is one. */
export async function withRequired(game: BoggleGame, lexicon: Lexicon): Promise<BoggleGame> {
  const required = game.seconds ? [] : solutionOf(game).filter(await lexicon.everyday());
  return required.length ? { ...game, required: required.join(" ") } : game;
}

/** Marks a game as one to share. It gets an empty list of other players, so it ends at Results. */
export const forSharing = (game: BoggleGame): BoggleGame => ({ others: [], ...game });

/** The latest game with no timer if it is unfinished, or else a new one. */
export async function untimedGame(): Promise<BoggleGame> {
  const recent = await recentGames("boggle", RECENT_GAMES);
  const last = recent.find(
    (game) => !game.seconds && !game.day && isPlayable(game) && !isBlank(game),
  );
  return last && !last.ended ? last : nextGame(0);
}

/** Finds a player's own lexicon by its hash, since it may have another name here. */
export async function lexiconFor({ lexicon: name, language, edition }: Link): Promise<Lexicon> {
  if (edition) await refreshLexicons();
  const same = edition && installedIn(language).find(({ digest }) => digest.startsWith(edition));
  const lexicon = await loadLexicon(same ? same.name : name).catch((error) => {
    if (!(error instanceof NotInstalledError)) throw error;
  });
  if (lexicon?.language !== language) throw new NotInstalledError(name, language);
  if (edition && !same)
    toast(`Your ${lexiconTitle(name)} word list is another edition than the sender's.`);
  return lexicon;
}

/** A game under the settings, on a board that has enough words and has not been played. */
export async function nextGame(seconds = settings.value.seconds): Promise<BoggleGame> {
  const [lexicon] = await Promise.all([loadChosen(), restore()]);
  const rules = { ...chosenRules(lexicon.language), seconds, edition: lexicon.digest };
  const wish = nextSeed.value;
  nextSeed.value = null;
  if (wish?.typed) return deal({ ...rules, seed: wish.seed }, lexicon);
  for (let rolls = 0; rolls < MOST_ROLLS; rolls++) {
    const seed = rolls === 0 && wish ? wish.seed : randomSeed();
    const next = { ...rules, seed: playableSeed(seed, lexicon) };
    const words = solve(boardOf(next), lexicon.graph, next.min);
    if (words.length && (await gamesWithId(formatId(next))).length === 0)
      return withRequired(newGame(next, words, Date.now()), lexicon);
  }
  throw new Error(
    `None of ${MOST_ROLLS} boards had a word in ${lexiconTitle(lexicon.name)}. Try another lexicon.`,
  );
}

/** The seed itself, or a later one if its board is poor and the settings skip such boards. */
export function playableSeed(seed: number, { graph }: Lexicon): number {
  const { dice } = chosenRules(graph.language);
  return settings.value.poorBoards ? seed : skipPoor(dice, seed, graph);
}

async function deal(wanted: Deal, lexicon: Lexicon): Promise<BoggleGame> {
  const { name, digest, graph } = lexicon;
  const words = solve(boardOf(wanted), graph, wanted.min);
  if (words.length === 0) throw new WordlessError(wanted);
  const game = newGame({ ...wanted, lexicon: name, edition: digest }, words, Date.now());
  return withRequired({ ...game, zone: zoneAt(game.start) }, lexicon);
}
