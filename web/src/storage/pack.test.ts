import { afterEach, expect, test, vi } from "vitest";
import { languageOf } from "../engine/words/language";
import type { Catalogue } from "./pack";
import { pause } from "./waiting";

const ENGLISH_ONLY = {
  lexicons: [{ name: "en", digest: "", words: 1, graph: ["en"], values: [], definitions: [] }],
  preparing: false,
  missing: [],
  credits: [],
} satisfies Catalogue;

const WITH_SPANISH: Catalogue = {
  ...ENGLISH_ONLY,
  lexicons: [
    ...ENGLISH_ONLY.lexicons,
    {
      name: "es",
      digest: "",
      words: 1,
      language: "es",
      games: { jotto: ["jotto-es"] },
      graph: ["es"],
      values: null,
      definitions: [],
    },
  ],
};

/** A page whose offline copy has only English. Each file holds its own name. */
async function visit(served: Catalogue, delay = 0, isFirst = false) {
  const folder = "https://example.org/data/1/";
  const kept = new Map([[`${folder}catalogue.json`, Response.json(ENGLISH_ONLY)]]);
  if (isFirst) kept.clear();
  const store = {
    match: async (url: string) => kept.get(url)?.clone(),
    put: async (url: string, response: Response) => kept.set(url, response),
    keys: async () => [...kept.keys()].map((url) => ({ url })),
  };
  vi.stubGlobal("document", { baseURI: "https://example.org/" });
  vi.stubGlobal("caches", { open: async () => store });
  vi.stubGlobal("fetch", async (url: string) => {
    if (url.endsWith(".json")) return pause(delay).then(() => Response.json(served));
    const name = new Blob([url.slice(folder.length)]).stream();
    return new Response(name.pipeThrough(new CompressionStream("gzip")));
  });
  vi.resetModules();
  return import("./pack");
}

afterEach(() => vi.unstubAllGlobals());

test("a game waits for a slow server's catalogue if the offline copy's lacks the lexicon", async () => {
  const { readGame, NotInstalledError } = await visit(WITH_SPANISH, 500);
  expect(new TextDecoder().decode(await readGame("jotto", "es"))).toBe("jotto-es");
  await expect(readGame("jotto", "fr")).rejects.toThrow(NotInstalledError);
});

test("a slow server's catalogue is awaited if the offline copy's lacks a language", async () => {
  await visit(WITH_SPANISH, 500);
  const { requireLexiconIn, NotInstalledError } = await import("./lexicons");
  expect(await requireLexiconIn(languageOf("es"))).toBe("es");
  await expect(requireLexiconIn(languageOf("fr"))).rejects.toThrow(NotInstalledError);
});

test.each([true, false])(
  "a language is kept before its values (first visit: %s)",
  async (first) => {
    const { keepSoFar, readGame, refreshCatalogue, used } = await visit(WITH_SPANISH, 0, first);
    used.value = "es";
    await keepSoFar({ ...WITH_SPANISH, preparing: true });
    await keepSoFar({ ...ENGLISH_ONLY, preparing: true });
    vi.stubGlobal("fetch", () => Promise.reject(new Error("The server has stopped.")));
    expect(await refreshCatalogue()).toEqual(WITH_SPANISH);
    expect(new TextDecoder().decode(await readGame("jotto", "es"))).toBe("jotto-es");
  },
);
