/** The page's side of the computer's player, which runs in a worker. */

import type { Hint } from "../../engine/hangman/guesser";
import type { Notes } from "../../engine/hangman/notes";
import { KnownWords } from "../../engine/hangman/words";
import { matches } from "../../engine/words/lookup";
import { lexiconOrEnable } from "../../storage/lexicons";
import { readGame } from "../../storage/pack";
import { mayShow, settings } from "../../storage/settings";
import { connectTo } from "../../storage/workers";
import type { calls } from "./coach.worker";

const call = connectTo<typeof calls>(
  () => new Worker(new URL("./coach.worker.ts", import.meta.url)),
  () => readGame("hangman"),
);

export const loadSecrets = async (): Promise<string[]> =>
  new KnownWords(await readGame("hangman")).secrets().filter(mayShow);

export async function askHint(notes: Notes, lives: number): Promise<Hint> {
  const hint = await hintWithFallback(notes, lives);
  const words = hint.words.map((word) => ({
    ...word,
    candidates: word.candidates.filter(mayShow),
  }));
  return { ...hint, words };
}

/** Where no word of the pack fits, this tries the lexicon chosen in Settings. */
async function hintWithFallback({ pattern, missed }: Notes, lives: number): Promise<Hint> {
  const hint = await call("hint", { pattern, missed }, lives);
  const unknown = hint.words.filter(({ remaining }) => remaining === 0);
  if (!unknown.length || settings.value.lexicon === "enable") return hint;
  const { graph } = await lexiconOrEnable(settings.value.lexicon);
  const fallback = unknown.flatMap((word) =>
    matches(graph, word.pattern.replaceAll("_", "?"), Infinity, pattern + missed),
  );
  return call("hint", { pattern, missed }, lives, [...new Set(fallback)]);
}

export const askToPlay = (secret: string, lives: number) => call("play", secret, lives);
