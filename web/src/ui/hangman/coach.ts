/** The page's side of the computer's player, which runs in a worker for each language. */

import type { Hint } from "../../engine/hangman/guesser";
import type { Position } from "../../engine/hangman/position";
import { KnownWords } from "../../engine/hangman/words";
import { ENGLISH, type Language } from "../../engine/words/language";
import { matches } from "../../engine/words/lookup";
import { lexiconIn, lexiconOrEnable, requireLexiconIn } from "../../storage/lexicons";
import { readGame } from "../../storage/pack";
import { mayShowIn } from "../../storage/settings";
import { connectTo } from "../../storage/workers";
import type { calls } from "./coach.worker";

/** The lexicon whose words the game takes. The English ones share a file, so they need no name. */
const lexiconFor = async (language: Language) =>
  language === ENGLISH ? undefined : requireLexiconIn(language);

const workers: Record<string, ReturnType<typeof connectTo<typeof calls>>> = {};

/** Starts the worker, unless it is running, and returns the function that calls it. */
export async function coach(language: Language) {
  const name = await lexiconFor(language);
  workers[name ?? ""] ??= connectTo<typeof calls>(
    () => new Worker(new URL("./coach.worker.ts", import.meta.url)),
    async () => ({ file: await readGame("hangman", name), code: language.code }),
  );
  return workers[name ?? ""] as (typeof workers)[string];
}

export async function loadSecrets(language: Language): Promise<string[]> {
  await coach(language); // so that the first hint does not wait for the worker to start
  const file = await readGame("hangman", await lexiconFor(language));
  return new KnownWords(file).secrets().filter(mayShowIn(language));
}

export async function askHint(language: Language, position: Position, lives: number) {
  const hint = await hintWithFallback(language, position, lives);
  const words = hint.words.map((word) => ({
    ...word,
    candidates: word.candidates.filter(mayShowIn(language)),
  }));
  return { ...hint, words };
}

/** Where no word of the pack fits, this tries an English lexicon that was chosen in Settings. */
async function hintWithFallback(language: Language, at: Position, lives: number): Promise<Hint> {
  const call = await coach(language);
  const hint = await call("hint", at, lives);
  const unknown = hint.words.filter(({ remaining }) => remaining === 0);
  const name = lexiconIn(language) ?? "enable";
  if (!unknown.length || language !== ENGLISH || name === "enable") return hint;
  const { graph } = await lexiconOrEnable(name);
  const fallback = unknown.flatMap((word) =>
    matches(graph, word.pattern.replaceAll("_", "?"), Infinity, at.pattern + at.missed),
  );
  return call("hint", at, lives, [...new Set(fallback)]);
}
