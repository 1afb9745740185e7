/** The Boggle game that the player has on the go, with a clock that they can stop. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { type Clock, read, setRunning } from "../engine/boggle/clock";
import { wordsLeft } from "../engine/boggle/game";
import { type BoggleGame, isTimeUp } from "../engine/boggle/record";
import { saveGame } from "../storage/games";
import { playing } from "../storage/webStorage";
import { type Entered, Playing } from "./playing";

const TICK_MS = 200;

/** If the page is killed between words, the clock loses at most this much. */
const SAVE_EVERY_SECONDS = 5;

/** Whether the page can be seen. */
export const isInView = signal(true);

export class Session extends Playing {
  /** Whether the board is open, or Score or Define was opened from it. */
  readonly attended = signal(false);
  /** A hidden page is paused too, for as long as it is hidden. */
  readonly covered = computed(() => this.paused.value || !isInView.value);
  readonly running = computed(() => this.attended.value && !this.covered.value);
  /** The time played, in ms. It changes once a second. */
  readonly elapsed = signal(0);
  readonly timeUp = computed(() => isTimeUp({ ...this.game.value, elapsed: this.elapsed.value }));
  readonly left = computed(() => wordsLeft(this.game.value, this.shown.value));
  private readonly isTicking = computed(() => this.running.value && !this.game.value.ended);
  /** Stops the clock for good. */
  readonly close: () => void;
  private clock: Clock;

  constructor(game: BoggleGame) {
    super(game);
    const recalled = playing.recall(({ key }) => key === game.key);
    this.elapsed.value = Math.max(game.elapsed, recalled?.elapsed ?? 0);
    this.clock = { banked: this.elapsed.value, since: null };
    this.paused.value = recalled?.paused ?? game.paused;
    this.last = recalled?.last ?? this.last;
    const stop = effect(() => (this.isTicking.value ? this.run() : undefined));
    this.close = () => {
      stop();
      this.attended.value = false;
    };
  }

  protected get takesWords(): boolean {
    return this.running.value;
  }

  snapshot(): BoggleGame {
    const elapsed = read(this.clock, performance.now());
    return { ...this.game.peek(), elapsed, paused: this.paused.peek() };
  }

  override enter(text: string, isTraced = false): Entered | undefined {
    const outcome = super.enter(text, isTraced);
    const isComplete = !this.game.peek().seconds && this.left.peek().length === 0;
    if (outcome && isComplete) this.change({ ended: true });
    return outcome;
  }

  override change(changes?: Partial<BoggleGame>): void {
    super.change(changes);
    const { key, elapsed, paused } = this.game.peek();
    this.elapsed.value = elapsed;
    playing.keep({ key, elapsed, paused, last: this.last });
  }

  override catchUp(stored: BoggleGame): void {
    super.catchUp(stored);
    const behind = stored.elapsed - this.snapshot().elapsed;
    if (behind <= 0) return;
    this.clock = { ...this.clock, banked: this.clock.banked + behind };
    this.elapsed.value = stored.elapsed;
  }

  /** Starts the clock, and returns a function that stops it. */
  private run(): () => void {
    const switchTo = (running: boolean) => {
      this.clock = setRunning(this.clock, running, performance.now());
      untracked(() => this.change());
    };
    switchTo(true);
    const ticker = setInterval(() => this.tick(), TICK_MS);
    return () => {
      clearInterval(ticker);
      switchTo(false);
    };
  }

  private tick(): void {
    const game = this.snapshot();
    const second = Math.floor(game.elapsed / 1000);
    if (second === Math.floor(this.elapsed.value / 1000)) return;
    this.elapsed.value = game.elapsed;
    if (second % SAVE_EVERY_SECONDS === 0) saveGame(game);
  }
}
