/** The server's Hangman routes, as /openapi.json describes them. */

import type { Notes } from "../engine/hangman/notes";
import { lexiconOrEnable } from "../storage/lexicons";
import { settings } from "../storage/settings";
import { post } from "./api";

export interface Hint {
  letter: string;
  remaining: number;
  candidates: string[];
  chances: Record<string, number>;
}

export async function askHint({ pattern, missed }: Notes, lives: number, signal: AbortSignal) {
  const { name: lexicon } = await lexiconOrEnable(settings.value.lexicon);
  return post<Hint>("hangman/hint", { pattern, missed, lives, lexicon }, signal);
}

export function askSolution(secret: string, lives: number, signal: AbortSignal) {
  return post<{ misses: number; won: boolean }>("hangman/solve", { secret, lives }, signal);
}
