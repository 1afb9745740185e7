/** The game being played. A session runs its clock and saves it as it changes. */

import { computed, effect, type Signal, signal, untracked } from "@preact/signals";
import { goalsOf, missedIn } from "../../engine/boggle/analysis";
import { type Board, parseBoard } from "../../engine/boggle/board";
import { type Clock, read, setRunning } from "../../engine/boggle/clock";
import {
  isTimeUp,
  judge,
  play,
  rulesOf,
  shownOf,
  solutionOf,
  type Verdict,
} from "../../engine/boggle/game";
import { turned } from "../../engine/boggle/paths";
import { type GameRecord, mergeGames } from "../../engine/boggle/record";
import { extend, isSuffix } from "../../engine/boggle/suffixes";
import { saveGame } from "../../storage/games";
import { loadLexicon } from "../../storage/lexicons";
import { mayShow, settings } from "../../storage/settings";
import { recallPlaying, rememberPlaying } from "../../storage/webStorage";

const TICK_MS = 200;

/** If the page is killed between words, the clock loses at most this much. */
const SAVE_EVERY_SECONDS = 5;

const visible = signal(!document.hidden);
document.addEventListener("visibilitychange", () => (visible.value = !document.hidden));
window.addEventListener("pagehide", () => (visible.value = false));
window.addEventListener("pageshow", () => (visible.value = !document.hidden));

export interface Outcome {
  word: string;
  verdict: Verdict;
}

/**
 * The word that an entry stands for: itself, or the last word with this suffix. A traced suffix
 * that makes no word is probably a stray touch, so it stands for nothing.
 */
export function wordMeant(text: string, last: string, solution: string[], isTraced: boolean) {
  if (!settings.value.suffixShortcut || !last || !isSuffix(text)) return text;
  const word = extend(last, text, new Set(solution));
  return isTraced && !solution.includes(word) ? undefined : word;
}

/** A number that grows with each word, each other player, and the game's end. */
const extentOf = ({ entries, others = [], ended }: GameRecord): number =>
  entries.length + others.length + (ended ? 1 : 0);

export class Session {
  readonly game: Signal<GameRecord>;
  readonly solution: string[];
  /** The board's words, without the offensive ones that are hidden and were not found. */
  readonly shown = computed(() => shownOf(this.game.value, this.solution, mayShow));
  /** Whether the player has stopped the clock. */
  readonly paused = signal(false);
  /** Whether the board is open, or Score or Define was opened from it. */
  readonly attended = signal(false);
  /** A hidden page is paused too, for as long as it is hidden. */
  readonly covered = computed(() => this.paused.value || !visible.value);
  readonly running = computed(() => this.attended.value && !this.covered.value);
  /** The time played, in ms. It changes once a second. */
  readonly elapsed = signal(0);
  readonly timeUp = computed(() => isTimeUp({ ...this.game.value, elapsed: this.elapsed.value }));
  private readonly isTicking = computed(() => this.running.value && !this.game.value.ended);
  private readonly facing: Signal<Board>;
  private readonly unwatch: () => void;
  private isClosed = false;
  private clock: Clock;
  private last: string;

  constructor(game: GameRecord) {
    const tab = recallPlaying();
    const recalled = tab?.key === game.key ? tab : undefined;
    this.game = signal(game);
    this.facing = signal(parseBoard(game.board));
    this.solution = solutionOf(game);
    this.elapsed.value = Math.max(game.elapsed, recalled?.elapsed ?? 0);
    this.clock = { banked: this.elapsed.value, since: null };
    this.paused.value = recalled?.paused ?? game.paused ?? false;
    this.last = recalled?.last ?? game.entries.at(-1)?.word ?? "";
    this.unwatch = effect(() => (this.isTicking.value ? this.run() : undefined));
  }

  /** The board as the player has turned it. */
  get board(): Board {
    return this.facing.value;
  }

  turnBoard(): void {
    this.facing.value = turned(this.board);
  }

  /** Stops the clock for good. Nothing is stored from then on. */
  close(): void {
    this.unwatch();
    this.isClosed = true;
  }

  /** Plays what was typed or traced. A paused game takes nothing. */
  enter(text: string, isTraced = false): Outcome | undefined {
    if (!text || !this.running.value) return undefined;
    const word = wordMeant(text, this.last, this.solution, isTraced);
    if (!word) return undefined;
    const verdict = judge(this.now(), word);
    this.last = word;
    this.store(play(this.now(), word, Date.now()));
    const { value: game } = this.game;
    if (!game.seconds && missedIn(game, this.shown.value).length === 0)
      this.change({ ended: true });
    return { word, verdict };
  }

  change(
    changes: Partial<Pick<GameRecord, "assisted" | "rival" | "goals" | "ended" | "others">>,
  ): void {
    this.store({ ...this.now(), ...changes });
  }

  /** Loads what play can start without: the definitions and the goals. */
  async loadExtras(): Promise<void> {
    const game = this.game.peek();
    const lexicon = await loadLexicon(game.lexicon);
    lexicon.prefetch(this.solution);
    if (game.goals) return;
    const values = await lexicon.values(rulesOf(game).dice);
    this.change({ goals: goalsOf(this.solution.filter(mayShow), (word) => values.grade(word)) });
  }

  /** Starts the clock, and returns a function that stops it. */
  private run(): () => void {
    const switchTo = (running: boolean) => {
      this.clock = setRunning(this.clock, running, performance.now());
      untracked(() => this.store(this.now()));
    };
    switchTo(true);
    const ticker = setInterval(() => this.tick(), TICK_MS);
    return () => {
      clearInterval(ticker);
      switchTo(false);
    };
  }

  private tick(): void {
    const game = this.now();
    const second = Math.floor(game.elapsed / 1000);
    if (second === Math.floor(this.elapsed.value / 1000)) return;
    this.elapsed.value = game.elapsed;
    if (second % SAVE_EVERY_SECONDS === 0) saveGame(game);
  }

  private now(): GameRecord {
    const elapsed = read(this.clock, performance.now());
    return { ...this.game.peek(), elapsed, paused: this.paused.peek() };
  }

  private async store(game: GameRecord): Promise<void> {
    if (this.isClosed) return;
    this.game.value = game;
    this.elapsed.value = game.elapsed;
    rememberPlaying({
      key: game.key,
      elapsed: game.elapsed,
      paused: this.paused.peek(),
      last: this.last,
    });
    this.catchUp(await saveGame(game));
  }

  /** Merges in the words, players and time that another tab has added to this game. */
  private catchUp(stored: GameRecord): void {
    const merged = mergeGames(stored, this.now());
    const behind = merged.elapsed - this.now().elapsed;
    if (behind > 0) this.clock = { ...this.clock, banked: this.clock.banked + behind };
    if (extentOf(merged) > extentOf(this.game.peek())) this.game.value = merged;
  }
}
