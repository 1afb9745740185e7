/** The installed lexicons. Play needs only the word graph, so the rest loads on demand. */

import { computed, type Signal, signal, untracked } from "@preact/signals";
import { type Dice, diceOf } from "../engine/boggle/id";
import { slotIn } from "../engine/slots";
import {
  LINES_PER_SHARD,
  lineOf,
  parseSenses,
  SENSES_PER_SHARD,
  type Sense,
} from "../engine/words/definitions";
import { WordGraph } from "../engine/words/graph";
import { type Language, languageOf, lexiconTitle } from "../engine/words/language";
import { WordValues } from "../engine/words/values";
import {
  anyCatalogue,
  catalogue,
  NotInstalledError,
  type PackedLexicon,
  type Part,
  packedLexicon,
  readFile,
  refreshCatalogue,
  takeUp,
  whenPrepared,
} from "./pack";
import { changeSettings, changeSlots, settings, slots } from "./settings";
import { oneAtATime, pause, sharedLoads } from "./waiting";
import { keptText, SITE } from "./webStorage";

export { NotInstalledError };

/** How long a shard of definitions stays in memory, in ms. */
const SHARD_LIFE = 3000;
/** Each run of words has one file of short lines, then its files of senses. */
const FILES_PER_RUN = 1 + LINES_PER_SHARD / SENSES_PER_SHARD;

export const installed = computed(() => catalogue.value?.lexicons ?? []);

export const installedIn = (language: Language | undefined): PackedLexicon[] =>
  installed.value.filter((packed) => (packed.language ?? "en") === language?.code);

/** The name and language of the lexicon that `lexiconOrEnable` would load. */
function identify(name: string): { name: string; language: Language } {
  const packed = installed.value.find((lexicon) => lexicon.name === name);
  return { name: packed ? name : "enable", language: languageOf(packed?.language) };
}

const chosenName = computed(() => catalogue.value && identify(settings.value.lexicon).name);

/** The lexicon that new games use. It is undefined until the catalogue has loaded. */
export const chosenLexicon = computed(() => {
  const name = chosenName.value;
  return name === undefined ? undefined : untracked(() => identify(name));
});

/** The name of this site's lexicon in a language: the one last chosen in it, if the site has that. */
export function lexiconIn(language: Language): string | undefined {
  const names = installedIn(language).map(({ name }) => name);
  const wishes = [settings.value.lexicon, slots.value[slotIn("lexicon", language)], language.code];
  return wishes.find((name) => name && names.includes(name)) ?? names[0];
}

/** Sets the language of all four games. The site must have a lexicon in it. */
export function chooseLanguage(language: Language): void {
  const last = chosenLexicon.peek();
  if (last) changeSlots({ [slotIn("lexicon", last.language)]: last.name });
  changeSettings({ lexicon: lexiconIn(language) });
}

/** The daily puzzle's lexicon: the one named by the language's code, if the site has it. */
export function puzzleLexicon({ name, language }: Pick<Lexicon, "name" | "language">): string {
  const usual = identify(language.code);
  return usual.name === language.code && usual.language === language ? usual.name : name;
}

/** Like `lexiconIn`, but asks the server before it throws, as the offline copy may be stale. */
export async function requireLexiconIn(language: Language): Promise<string> {
  await anyCatalogue();
  if (!lexiconIn(language)) await refreshLexicons();
  const name = lexiconIn(language);
  if (!name) throw new NotInstalledError(language.code, language);
  return name;
}

/** Brings `installed` up to date, if the server can be reached. */
export async function refreshLexicons(): Promise<void> {
  await refreshCatalogue().catch(() => undefined);
}

export class Lexicon {
  readonly name: string;
  readonly digest: string;
  readonly language: Language;
  private readonly lines = new Map<string, Signal<string | undefined>>();

  constructor(
    private readonly packed: PackedLexicon,
    readonly graph: WordGraph,
  ) {
    this.name = packed.name;
    this.digest = packed.digest;
    this.language = graph.language;
  }

  readonly values = sharedLoads(
    async (dice: Dice) => new WordValues(this.graph, await this.readForDice(dice, 0)),
  );

  /** The index of one word from each anagram group, in order of the group's expected points. */
  readonly studyOrder = sharedLoads((dice: Dice) => this.readForDice(dice, 1));

  private async readForDice(dice: Dice, which: number): Promise<Uint32Array> {
    const number = 2 * diceOf(this.language).indexOf(dice) + which;
    return readFile("numbers", await fileOf(this.packed, "values", number));
  }

  /** A test of whether a word is an everyday one. In a pack of the first release, none is. */
  async everyday(): Promise<(word: string) => boolean> {
    if (this.packed.everyday === undefined) return () => false;
    const bits = await readFile("bytes", await fileOf(this.packed, "everyday", 0));
    return (word) => {
      const index = this.graph.indexOf(word);
      return (((bits[index >> 3] ?? 0) >> (index % 8)) & 1) === 1;
    };
  }

  /** A word's short definition, or "". It is undefined until loaded, and then views redraw. */
  line(word: string): string | undefined {
    return this.lineSignal(word).value;
  }

  prefetch(words: Iterable<string>): void {
    for (const word of words) this.lineSignal(word);
  }

  /** A word's senses, best first. */
  async senses(word: string): Promise<Sense[]> {
    const index = this.graph.indexOf(word);
    if (index < 0) return [];
    const lender = await this.lenderOf(word);
    if (lender) return lender.senses(word);
    const within = Math.floor((index % LINES_PER_SHARD) / SENSES_PER_SHARD);
    const shard = await this.shard(firstShard(index) + 1 + within);
    return parseSenses(lineOf(shard, index % SENSES_PER_SHARD));
  }

  private readonly shard = sharedLoads(
    async (number: number) => readFile("bytes", await fileOf(this.packed, "definitions", number)),
    { keepFor: SHARD_LIFE },
  );

  /** The lexicon that defines this word for us, if we have no copy of its definition. */
  private async lenderOf(word: string): Promise<Lexicon | undefined> {
    await fileOf(this.packed, "definitions", 0);
    const { borrows } = latestOf(this.packed);
    const lender = borrows ? await loadLexicon(borrows) : undefined;
    return lender?.graph.has(word) ? lender : undefined;
  }

  private async loadLine(word: string): Promise<string> {
    const index = this.graph.indexOf(word);
    if (index < 0) return "";
    const lender = await this.lenderOf(word);
    if (lender) return lender.loadLine(word);
    return lineOf(await this.shard(firstShard(index)), index % LINES_PER_SHARD);
  }

  private lineSignal(word: string): Signal<string | undefined> {
    const known = this.lines.get(word);
    if (known) return known;
    const line = signal<string | undefined>(undefined);
    const load = async () => {
      // Only Define names a definition's source.
      line.value = (await this.loadLine(word)).replace(" (model-written)", "");
    };
    this.lines.set(word, line);
    retryUntilLoaded(load);
    return line;
  }
}

const RETRY_MS = 3000;

const refreshLater = oneAtATime(() => pause(RETRY_MS).then(refreshLexicons));

/** Tries a load until it works: after a pause, or sooner if the catalogue is refreshed. */
export function retryUntilLoaded(load: () => Promise<void>): void {
  load().catch((error) => {
    failed.add(load);
    if (!(error instanceof NotInstalledError)) refreshLater().then(retryFailed);
  });
}

const failed = new Set<() => Promise<void>>();

function retryFailed(): void {
  const attempts = [...failed];
  failed.clear();
  attempts.forEach(retryUntilLoaded);
}

catalogue.subscribe(retryFailed);

const firstShard = (index: number) => Math.floor(index / LINES_PER_SHARD) * FILES_PER_RUN;

/** A lexicon's row as it is now. Files go by word index, so it must be of the same edition. */
const latestOf = (packed: PackedLexicon): PackedLexicon =>
  installed.peek().find((other) => editionOf(other) === editionOf(packed)) ?? packed;

/** The name of one file of a lexicon's part, once the server has prepared it. */
async function fileOf(packed: PackedLexicon, part: Part, number: number): Promise<string> {
  const file = await whenPrepared(() => (latestOf(packed)[part] ?? packed[part])?.[number]);
  if (!file) throw new Error(`The server has no ${part} for ${lexiconTitle(packed.name)}.`);
  return file;
}

const editionOf = ({ name, digest, language }: PackedLexicon) => `${name} ${digest} ${language}`;

/** A graph's file, then a space and its language's code. English has no code. */
const graphKey = (file: string, { language }: PackedLexicon) => `${file} ${language ?? ""}`.trim();

const loadGraph = sharedLoads(async (key: string) => {
  const [file = "", code] = key.split(" ");
  return new WordGraph(await readFile("graph", file, languageOf(code)), languageOf(code));
});

const loadEdition = sharedLoads(
  async (packed: PackedLexicon) => {
    const key = graphKey(await fileOf(packed, "graph", 0), packed);
    const [graph] = await Promise.all([loadGraph(key), takeUp(latestOf(packed))]);
    return new Lexicon(packed, graph);
  },
  { key: editionOf },
);

/** The lexicon with that name, as soon as its word graph is here. */
export async function loadLexicon(name: string): Promise<Lexicon> {
  return loadEdition(await packedLexicon(name));
}

/** The lexicon that the settings name. That depends on the catalogue, so this waits for it. */
export async function loadChosen(): Promise<Lexicon> {
  await anyCatalogue();
  return loadLexicon(settings.peek().lexicon);
}

/** The lexicon with that name, or ENABLE in place of one that is not installed. */
export async function lexiconOrEnable(name: string): Promise<Lexicon> {
  // This must not refresh the catalogue, because views call it again after each refresh.
  const { lexicons } = await anyCatalogue();
  return loadLexicon(lexicons.some((lexicon) => lexicon.name === name) ? name : "enable");
}

const lastGraph = keptText(`anadrome/graph/1${SITE}`);

/** Starts to unpack the last visit's word graph, which this visit will probably need. */
export function preloadLastGraph(): void {
  if (lastGraph.value) loadGraph(lastGraph.value).catch(() => undefined);
}

/** Loads a lexicon before any page asks. If that fails, the page that needs it says so. */
export async function preloadLexicon(name: string): Promise<void> {
  await loadLexicon(name).catch(() => undefined);
  const packed = installed.value.find((lexicon) => lexicon.name === name);
  lastGraph.value = packed?.graph?.[0] ? graphKey(packed.graph[0], packed) : "";
}
