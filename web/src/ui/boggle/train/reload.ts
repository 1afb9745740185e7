/** Lets a reload carry on with the sitting, the card on show, and what was done with that card. */

import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Place, Turn } from "../../../engine/training/sitting";
import type { Trainer } from "../../../state/trainer";
import { settings } from "../../../storage/settings";
import { keepInHistory } from "../../kit/historyState";
import { DrillPlay, Play, type Played } from "./play";

interface Kept {
  /** The address and settings that it was dealt under. */
  context: string;
  at: number;
  place: Place;
  /** How many more cards the lesson was to deal. */
  left: number;
  turn: Turn;
  played: Played;
}

/** A phone may reload a tab days later, and then other cards are due. */
const KEPT_FOR_MS = 60 * 60 * 1000;

/** It is read as the page loads, and used once. The 1 is the version of its shape. */
let kept: Kept | undefined = history.state?.sitting1;

/** What has been done with each turn, for a view that comes back to it. */
export const playedOn = new WeakMap<Turn, Played>();

function context(): string {
  const { lexicon, dice, min, dailyTarget } = settings.peek();
  return [location.hash, lexicon, dice, min, dailyTarget].join();
}

/** The play of the card on show, which is kept in the page's history at each change. */
export function usePlay({ sitting, lexicon }: Trainer, turn: Turn | undefined): Play {
  const play = useMemo(() => {
    const before = turn && playedOn.get(turn);
    return turn?.drill
      ? new DrillPlay(turn.drill, turn.words, lexicon.graph, before)
      : new Play(before);
  }, [turn]);
  const played = play.played.value;
  useLayoutEffect(() => {
    const { place, lesson } = sitting;
    const left = lesson.length - place.dealt.length;
    const state = turn && { context: context(), at: Date.now(), place, left, turn, played };
    keepInHistory("sitting1", state satisfies Kept | undefined);
    if (turn) playedOn.set(turn, played);
  }, [turn, played]);
  return play;
}

/** Today finds its place in the log of ratings, so it takes back only the card. */
export function restoreTurn(trainer: Trainer, { isToday = false } = {}): Trainer {
  const { sitting } = trainer;
  const last = kept;
  kept = undefined;
  if (last?.context !== context() || Date.now() - last.at > KEPT_FOR_MS) return trainer;
  const isMarked = sitting.isStale(last.turn);
  if (isMarked && !(last.turn.drill && last.played.isTurned)) return trainer;
  if (isMarked) trainer.marked = last.turn;
  if (!isToday) sitting.place = last.place;
  sitting.lesson.length = sitting.place.dealt.length + last.left;
  playedOn.set(last.turn, last.played);
  trainer.show(last.turn);
  return trainer;
}
