/**
 * What this tab was doing, for after a reload. Unlike the database, session storage is written at
 * once, so it catches the clock as the page closes.
 */

import { attempt } from "./attempt";

interface Playing {
  key: string;
  elapsed: number;
  paused: boolean;
  /** The entry that a suffix would extend. */
  last: string;
}

const BOGGLE = "anadrome/tab/1/boggle";
const HANGMAN = "anadrome/tab/1/hangman";

export function recallPlaying(): Playing | undefined {
  const note = attempt(() => JSON.parse(sessionStorage.getItem(BOGGLE) ?? ""));
  const areText = [note?.key, note?.last].every((field) => typeof field === "string");
  return areText && Number.isFinite(note.elapsed) ? note : undefined;
}

export function rememberPlaying(note: Playing): void {
  attempt(() => sessionStorage.setItem(BOGGLE, JSON.stringify(note)));
}

/** What the server knows this tab's solo game of Hangman by. */
export const recallTicket = (): string =>
  attempt(() => sessionStorage.getItem(HANGMAN)) ?? newTicket();

export function newTicket(): string {
  const ticket = crypto.getRandomValues(new Uint32Array(4)).join("-");
  attempt(() => sessionStorage.setItem(HANGMAN, ticket));
  return ticket;
}
