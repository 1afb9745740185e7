import { useRef } from "preact/hooks";
import { type Board, rowCount } from "../../../engine/boggle/board";
import { drag, type Point, tap, tileAt } from "../../../engine/boggle/trace";
import { settings } from "../../../storage/settings";
import { KEEP_FOCUS } from "../../kit/press";
import type { WordDraft } from "./draft";

interface Stroke {
  pointer: number;
  at: Point;
  /** Whether lifting the pointer plays the word. */
  finishes: boolean;
}

/** Handlers that let any pointer drag over a board, or tap its tiles one by one. */
export function useTracing(board: Board, draft: WordDraft) {
  const stroke = useRef<Stroke | null>(null);
  const strokeOf = ({ pointerId }: PointerEvent) =>
    stroke.current?.pointer === pointerId ? stroke.current : null;

  /** Taps a tile. Returns true if it was already the last tile, which ends the word. */
  function tapTile(tile: number): boolean {
    const isAgain = draft.traced.value.at(-1) === tile;
    draft.trace(tap(board, draft.traced.value, tile));
    return isAgain;
  }

  return {
    onPointerDown(event: PointerEvent) {
      const at = pointOn(board, event);
      const tile = tileAt(board, at);
      if (tile === undefined || !event.isPrimary || event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      if (!settings.value.tapToSpell) draft.clear();
      const finishes = tapTile(tile) || !settings.value.tapToSpell;
      stroke.current = { pointer: event.pointerId, at, finishes };
    },
    onPointerMove(event: PointerEvent) {
      const held = strokeOf(event);
      if (!held || event.buttons === 0) return;
      // Use the points that the browser merged into this event, so a fast curve cuts no corners.
      for (const sample of [...(event.getCoalescedEvents?.() ?? []), event]) {
        const to = pointOn(board, event, sample);
        const path = drag(board, draft.traced.value, held.at, to);
        held.finishes ||= path !== draft.traced.value;
        held.at = to;
        draft.trace(path);
      }
    },
    onPointerUp(event: PointerEvent) {
      const held = strokeOf(event);
      if (held) stroke.current = null;
      if (held?.finishes) draft.submit();
    },
    onPointerCancel(event: PointerEvent) {
      if (!strokeOf(event)) return;
      stroke.current = null;
      draft.clear();
    },
    /** A screen reader presses tiles with no pointer, so it always spells by taps. */
    onTile(tile: number, event: MouseEvent) {
      if (event.detail === 0 && tapTile(tile)) draft.submit();
    },
    // Otherwise Chromium ignores a tap on a button just after a quick drag.
    onTouchMove(event: Event) {
      if (stroke.current) event.preventDefault();
    },
    ...KEEP_FOCUS,
    onContextMenu: (event: Event) => event.preventDefault(),
  };
}

function pointOn(board: Board, event: PointerEvent, { clientX, clientY } = event): Point {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  return {
    x: ((clientX - box.left) / box.width) * board.columns,
    y: ((clientY - box.top) / box.height) * rowCount(board),
  };
}
