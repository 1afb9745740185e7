/**
 * A board's answers can be read without playing a word: in Possible, the heatmap or someone else's
 * results. That leaves no game in the history, so the board is noted, and a later game on it is
 * marked as assisted.
 */

import { useEffect } from "preact/hooks";
import type { BoggleGame } from "../../engine/boggle/record";
import type { Session } from "../../state/session";
import { slot } from "../../storage/settings";

export const noteAnswersRead = (board: string) => slot(`boggle/read ${board}`)[1](true);

/** Whether a game has no word yet, or is one that undoing Finish would take up again. */
export const mayBePlayedLater = ({ entries, seconds, ended }: BoggleGame): boolean =>
  entries.length === 0 || (!seconds && ended);

export function useAnswersRead(board: string, isRead: boolean): void {
  useEffect(() => void (isRead && noteAnswersRead(board)), [board, isRead]);
}

export function markIfAnswersRead(session: Session): void {
  const [isRead] = slot(`boggle/read ${session.game.peek().board}`);
  if (isRead && !session.timeUp.peek()) session.change({ assisted: true });
}
