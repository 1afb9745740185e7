/** Loads the data that Python packs for the browser, from the cache or the network. */

import { signal } from "@preact/signals";
import { type Language, lexiconTitle } from "../engine/words/language";
import { type Kind, type Unpacked, unpack } from "../engine/words/unpacking";
import type { calls } from "./unpacker.worker";
import { oneAtATime, pause, sharedLoads } from "./waiting";
import { attempt, keptText, SITE } from "./webStorage";
import { connectTo } from "./workers";

/**
 * The one file of each game but Boggle, like `jotto` or `wordle6`. It is null until it has been
 * prepared, and the list is empty if there are too few words for the game.
 */
type Games = Record<string, string[] | null | undefined>;

/** Each part is a list of files, or null until it has been prepared. */
export interface PackedLexicon {
  name: string;
  digest: string;
  words: number;
  /** Its language's code, unless that is English. */
  language?: string;
  /** A lexicon that is not in English has its own. */
  games?: Games;
  /** The graph and then, except in English, the offensive words. */
  graph: string[] | null;
  /** A bit for each word, set if it is an everyday one. It is absent in old packs. */
  everyday?: string[] | null;
  /** Two files for each set of its language's dice: the words' values, then the order of study. */
  values: string[] | null;
  /** While the server is making the values, the share that is done. */
  progress?: number;
  /** For each run of words, a shard of lines and then its shards of senses. */
  definitions: string[] | null;
  /** The lexicon that has the definitions of the words that the two share. */
  borrows?: string;
}

export interface Catalogue {
  lexicons: PackedLexicon[];
  /** The English lexicons share these. They are absent in old packs. */
  games?: Games;
  /** Whether the server is still at work on some part. */
  preparing: boolean;
  /** What it could not prepare, in sentences for the player. */
  missing: string[];
  /** Whose words and definitions these are. */
  credits: string[];
}

export type Part = "graph" | "everyday" | "values" | "definitions";

/** The 1 is the pack's format version. Data in another format is in another folder. */
const FOLDER = "data/1/";
const CATALOGUE = "catalogue.json";

/** How long to wait for the network before using the offline copy's catalogue. */
const HEAD_START_MS = 400;
const TIMEOUT_MS = 30_000;

const UNREACHABLE = "The word data could not be loaded. Check the connection, then try again.";

export const catalogue = signal<Catalogue | undefined>(undefined);

const address = (file: string) => new URL(FOLDER + file, document.baseURI).href;

/** Undefined over plain HTTP to another machine, and wherever storage is blocked. */
const cache = (async () => caches.open(`anadrome ${address("")}`))().catch(() => undefined);

async function cached(file: string): Promise<Response | undefined> {
  return (await cache)?.match(address(file)).catch(() => undefined);
}

async function download(file: string, options?: RequestInit): Promise<Response> {
  const response = await fetch(address(file), options).catch(() => undefined);
  // Some hosts answer a request for a missing file with an HTML page and status 200.
  if (response?.ok && !response.headers.get("content-type")?.includes("html")) return response;
  throw new Error(UNREACHABLE);
}

/** Undefined if there is no response, or it is damaged. */
async function catalogueIn(response: Response | undefined): Promise<Catalogue | undefined> {
  const found = await response?.json().catch(() => undefined);
  return [found?.lexicons, found?.missing, found?.credits].every(Array.isArray) ? found : undefined;
}

const keptCatalogue = () => cached(CATALOGUE).then(catalogueIn);

/** Loads the server's catalogue or, if it cannot be reached, the offline copy's. */
export const refreshCatalogue = oneAtATime(async (): Promise<Catalogue> => {
  const options = { cache: "no-cache", signal: AbortSignal.timeout(TIMEOUT_MS) } as const;
  const fresh = await download(CATALOGUE, options).then(catalogueIn, () => undefined);
  const loaded = fresh ?? (await keptCatalogue());
  if (!loaded) throw new Error(UNREACHABLE);
  catalogue.value = loaded;
  return loaded;
});

/** The server's catalogue or, if the network is slow, the offline copy's. */
export async function anyCatalogue(): Promise<Catalogue> {
  const known = catalogue.peek();
  if (known) return known;
  const fresh = refreshCatalogue();
  const fallBack = async () => {
    await pause(HEAD_START_MS);
    const kept = await keptCatalogue();
    catalogue.value ??= kept;
    return kept ?? fresh;
  };
  return Promise.race([fresh, fallBack()]);
}

const POLL_MS = 500;

/** Refreshes the catalogue after a pause, to see how the server is getting on. */
export const refreshSoon = oneAtATime(async () => {
  await pause(POLL_MS);
  return refreshCatalogue();
});

/** The file name that `find` picks from the catalogue. Waits if the server is still preparing it. */
export async function whenPrepared(find: (catalogue: Catalogue) => string | undefined) {
  let file = find(await anyCatalogue());
  for (let isPreparing = true; !file && isPreparing; ) {
    const latest = await refreshSoon();
    [file, isPreparing] = [find(latest), latest.preparing];
  }
  return file;
}

export class NotInstalledError extends Error {
  constructor(
    readonly lexicon: string,
    /** Its language, where a link or a record tells it. */
    readonly language?: Language,
  ) {
    super(`The ${lexiconTitle(lexicon)} word list is not installed.`);
  }
}

/** A lexicon's row. The offline copy's catalogue may be stale, so the server has the last word. */
export async function packedLexicon(name: string): Promise<PackedLexicon> {
  const rowIn = ({ lexicons }: Catalogue) => lexicons.find((lexicon) => lexicon.name === name);
  const packed = rowIn(await anyCatalogue()) ?? rowIn(await refreshCatalogue());
  if (!packed) throw new NotInstalledError(name);
  return packed;
}

const USED = `anadrome/used/1${SITE}`;

/**
 * What the offline copy holds beyond the usual English, with spaces between: lexicons in other
 * languages, like "es", and Wordle's other lengths, like "es/wordle6" or "/wordle6" for English.
 */
export const used = keptText(USED);

function keepToo(name: string): void {
  const byOtherTabs = attempt(() => localStorage.getItem(USED)) ?? "";
  const names = `${used.peek()} ${byOtherTabs} ${name}`.split(" ").filter(Boolean);
  used.value = [...new Set(names)].sort().join(" ");
}

/** The offensive words of the lexicons that have been used, by language. English's are built in. */
export const offensive = signal<Record<string, Set<string> | undefined>>({});

/** Readies a lexicon in another language: loads its offensive words, and keeps it for offline. */
export const takeUp = sharedLoads(
  async ({ name, language, graph }: PackedLexicon) => {
    if (!language) return;
    const text = graph?.[1] ? new TextDecoder().decode(await readFile("bytes", graph[1])) : "";
    const words = new Set([...(offensive.peek()[language] ?? []), ...text.split(" ")]);
    offensive.value = { ...offensive.peek(), [language]: words };
    keepToo(name);
  },
  { key: ({ name, graph }) => `${name} ${graph}` },
);

/** The contents of a game's file for a lexicon, or for English. `length` is Wordle's. */
export async function readGame(game: "wordle" | "jotto" | "hangman", name?: string, length = 5) {
  const key = length === 5 ? game : `${game}${length}`;
  if (name) await packedLexicon(name);
  let own: PackedLexicon | undefined;
  const file = await whenPrepared((whole) => {
    const packed = whole.lexicons.find((lexicon) => lexicon.name === name);
    if (name && !packed) throw new NotInstalledError(name);
    own = packed?.language ? packed : undefined;
    const files = (own ?? whole).games?.[key];
    if (files?.length !== 0) return files?.[0];
    const words = game === "hangman" ? "words" : `words of ${length} letters`;
    throw new Error(
      `The ${lexiconTitle(name ?? "en")} word list has too few ${words} for this game.`,
    );
  });
  if (!file) throw new Error(UNREACHABLE);
  const [contents] = await Promise.all([readFile("bytes", file), own && takeUp(own)]);
  if (key !== game) keepToo(`${own?.name ?? ""}/${key}`);
  return contents;
}

const callUnpacker = connectTo<typeof calls>(
  () => new Worker(new URL("./unpacker.worker.ts", import.meta.url)),
  async () => undefined,
);

/** If the worker fails, the page unpacks the file itself, and throws the real error. */
const unpackInWorker = <K extends Kind>(...args: Parameters<typeof unpack<K>>) =>
  callUnpacker("unpack", ...args).catch(() => unpack(...args)) as Promise<Unpacked[K]>;

/** A file's contents. A damaged file fails its gzip checksum, and is downloaded again. */
export async function readFile<K extends Kind>(kind: K, file: string, language?: Language) {
  const read = (zipped: Blob) => unpackInWorker(kind, zipped, language);
  const response = (await cached(file)) ?? (await download(file));
  return response
    .blob()
    .then(read)
    .catch(() => downloadAgain(file, read));
}

/**
 * Replaces a damaged file, in the browser's own cache and in the offline copy. That copy stays until
 * there is a better one, because reading a sound file can fail too, as when the page is being left.
 */
async function downloadAgain<Contents>(file: string, read: (zipped: Blob) => Promise<Contents>) {
  const zipped = await (await download(file, { cache: "reload" })).blob();
  const contents = await read(zipped).catch(() => {
    throw new Error(`The server's copy of ${FOLDER}${file} is damaged.`);
  });
  await (await cache)?.put(address(file), new Response(zipped)).catch(() => undefined);
  return contents;
}

/** The files of the usual English and of whatever else `isUsed`, the most urgent first. */
function filesOf(whole: Catalogue, isUsed = (_name: string) => true): string[] {
  const lexicons = whole.lexicons.filter(({ name, language }) => !language || isUsed(name));
  const gamesOf = ({ name = "", games = {} }: { name?: string; games?: Games }) =>
    Object.entries(games).map(([key, files]) =>
      /\d/.test(key) && !isUsed(`${name}/${key}`) ? [] : files,
    );
  return [
    ...lexicons.map(({ graph }) => graph),
    ...[whole, ...lexicons].flatMap(gamesOf),
    ...lexicons.map(({ everyday }) => everyday),
    ...lexicons.map(({ values }) => values),
    ...lexicons.map(({ definitions }) => definitions),
  ].flatMap((files) => files ?? []);
}

/** Copies the files in use into the cache. The catalogue goes last, so that they are all there. */
export async function keepOffline(
  whole: Catalogue,
  report: (fraction: number) => void,
  signal?: AbortSignal,
) {
  const store = await cache;
  if (!store) throw new Error("This browser does not let the app keep its data.");
  const have = new Set((await store.keys()).map((request) => request.url));
  const inUse = filesOf(whole, (name) => used.peek().split(" ").includes(name));
  const wanted = [...new Set(inUse)].filter((file) => !have.has(address(file)));
  const total = wanted.length;
  const copyRest = async () => {
    for (let file = wanted.shift(); file; file = wanted.shift()) {
      await store.put(address(file), await download(file, { signal }));
      report(1 - wanted.length / total);
    }
  };
  // Wait for all three before throwing, or a later progress report would hide the error.
  const copies = [copyRest(), copyRest(), copyRest()];
  await Promise.allSettled(copies);
  await Promise.all(copies);
  await store.put(address(CATALOGUE), new Response(JSON.stringify(whole)));
}

/** Copies the files that a busy server has made so far, if they include all that the copy has. */
export async function keepSoFar(whole: Catalogue, signal?: AbortSignal) {
  const [kept, made] = [await keptCatalogue(), new Set(filesOf(whole))];
  if (!kept || filesOf(kept).every((file) => made.has(file)))
    await keepOffline({ ...whole, preparing: false }, () => undefined, signal);
}

/** Drops the cached files that the catalogue does not name. */
export async function forgetAllBut(whole: Catalogue): Promise<void> {
  const store = await cache;
  const keep = new Set([CATALOGUE, ...filesOf(whole)].map(address));
  for (const request of (await store?.keys()) ?? []) {
    if (!keep.has(request.url)) await store?.delete(request);
  }
}
