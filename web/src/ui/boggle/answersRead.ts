/**
 * A board's answers can be read without playing a word: in Possible, the heatmap or someone else's
 * results. That leaves no game in the history, so the board is noted, and a later game on it is
 * marked as assisted.
 */

import { useEffect } from "preact/hooks";
import { loadUnchecked, saveSlot } from "../../storage/slotRows";
import type { Session } from "./session";

export const noteAnswersRead = (board: string) => saveSlot("boggle/read", true, board);

export function useAnswersRead(board: string, isRead: boolean): void {
  useEffect(() => void (isRead && noteAnswersRead(board)), [board, isRead]);
}

export async function markIfAnswersRead(session: Session): Promise<void> {
  const isRead = (await loadUnchecked("boggle/read", session.game.peek().board)) === true;
  if (isRead && !session.timeUp.peek()) session.change({ assisted: true });
}
