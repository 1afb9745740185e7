/**
 * What this tab was doing, for after a reload. Unlike the database, session storage is written at
 * once, so it catches the clock as the page closes.
 */
export interface TabState {
  key: string;
  elapsed: number;
  paused: boolean;
  /** The entry that a suffix would extend. */
  last: string;
}

const NAME = "anadrome/boggle";

export function recallTab(): TabState | null {
  try {
    return JSON.parse(sessionStorage.getItem(NAME) ?? "null");
  } catch {
    return null;
  }
}

export function rememberTab(state: TabState): void {
  try {
    sessionStorage.setItem(NAME, JSON.stringify(state));
  } catch {
    // With storage blocked, a reload falls back on the stored game.
  }
}
