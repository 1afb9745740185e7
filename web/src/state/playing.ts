/** A Boggle game on screen, alone or in a room. Its record is stored at every change. */

import { computed, type Signal, signal } from "@preact/signals";
import { goalsOf } from "../engine/boggle/analysis";
import type { Board } from "../engine/boggle/board";
import {
  boardIn,
  foundIn,
  judge,
  play,
  rulesOf,
  solutionOf,
  type Verdict,
} from "../engine/boggle/game";
import { turned } from "../engine/boggle/paths";
import type { BoggleGame, Goals } from "../engine/boggle/record";
import { extend, hasSuffixes, isSuffix } from "../engine/boggle/suffixes";
import { mergeRecords } from "../engine/games";
import { canonical, stampAfter } from "../engine/merging";
import { isDeleted } from "../engine/record";
import { languageOf } from "../engine/words/language";
import { amendGame, loadBoggleGame, saveGame } from "../storage/games";
import { loadLexicon, retryUntilLoaded } from "../storage/lexicons";
import { mayShowIn, settings } from "../storage/settings";

export interface Entered {
  word: string;
  verdict: Verdict;
}

/** A board's words, without the offensive ones that are hidden and were not found. */
export function shownIn(game: BoggleGame, words = solutionOf(game)): string[] {
  const [found, mayShow] = [foundIn(game), mayShowIn(languageOf(game.language))];
  return words.filter((word) => found.has(word) || mayShow(word));
}

export abstract class Playing {
  readonly game: Signal<BoggleGame>;
  readonly solution: string[];
  readonly shown = computed(() => shownIn(this.game.value, this.solution));
  /** Whether the player has stopped the clock. */
  readonly paused = signal(false);
  /** The last entry, which a suffix would extend. */
  protected last: string;
  private readonly facing: Signal<Board>;

  constructor(game: BoggleGame) {
    this.game = signal(game);
    this.facing = signal(boardIn(game));
    this.solution = solutionOf(game);
    this.last = game.entries.at(-1)?.word ?? "";
  }

  protected abstract get takesWords(): boolean;

  /** The record, with its clock read. */
  protected abstract snapshot(): BoggleGame;

  /** The board as the player has turned it. */
  get board(): Board {
    return this.facing.value;
  }

  turnBoard(): void {
    this.facing.value = turned(this.board);
  }

  /** Plays what was typed or traced. A traced suffix that makes no word is taken for a stray touch. */
  enter(text: string, isTraced = false): Entered | undefined {
    if (!text || !this.takesWords) return undefined;
    const mayExtend = hasSuffixes(this.board) && settings.value.suffixShortcut && this.last;
    const isExtending = mayExtend && isSuffix(text);
    const word = isExtending ? extend(this.last, text, new Set(this.solution)) : text;
    if (isExtending && isTraced && !this.solution.includes(word)) return undefined;
    const verdict = judge(this.snapshot(), word);
    this.last = word;
    const game = play(this.snapshot(), word, Date.now());
    // If another device has deleted the game meanwhile, playing on brings it back.
    this.change({ ...game, deletions: game.deletions + Number(isDeleted(game)) });
    return { word, verdict };
  }

  change(changes: Partial<BoggleGame> = {}): void {
    const game = { ...this.snapshot(), ...changes, changed: stampAfter(this.game.peek().changed) };
    this.game.value = game;
    saveGame(game).then((stored) => this.catchUp(stored));
  }

  /** Takes in whatever another tab or an import has added to the stored record. */
  catchUp(stored: BoggleGame): void {
    const merged = mergeRecords(stored, this.game.peek());
    if (canonical(merged) !== canonical(this.game.peek())) this.game.value = merged;
  }

  /** Loads what play can start without: the definitions and the goals. */
  loadExtras(): void {
    const game = this.game.peek();
    retryUntilLoaded(async () => (await loadLexicon(game.lexicon)).prefetch(this.solution));
    fillInGoals(game, (goals) => this.catchUp({ ...this.game.peek(), goals }));
  }
}

/** Gives a game its goals once its lexicon's grades have loaded, even if it is over by then. */
export function fillInGoals(game: BoggleGame, show?: (goals: Goals) => void): void {
  if (game.goals || !game.solution) return;
  retryUntilLoaded(async () => {
    const { dice, language } = rulesOf(game);
    const values = await (await loadLexicon(game.lexicon)).values(dice);
    const goals = goalsOf(solutionOf(game).filter(mayShowIn(language)), (word) =>
      values.grade(word),
    );
    const stored = await loadBoggleGame(game.key);
    if (stored && !stored.goals) await amendGame({ ...stored, goals });
    show?.(goals); // in case the store has failed
  });
}
