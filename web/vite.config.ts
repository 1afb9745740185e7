/// <reference types="vitest/config" />
import { appendFileSync, readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

// The service worker holds the code alone. The page itself keeps the words (storage/pack.ts).
const offline = VitePWA({
  registerType: "prompt",
  injectRegister: false,
  includeManifestIcons: false,
  workbox: {
    globPatterns: ["**/*.{html,js,css,svg,png,txt}"],
    clientsClaim: true,
    // This would also delete the code of any site that is served from a folder inside this one.
    cleanupOutdatedCaches: false,
    inlineWorkboxRuntime: true,
    // Pages are told apart after the "#", so every other address is left to the server.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
  },
  manifest: {
    name: "Anadrome",
    short_name: "Anadrome",
    description: "Play and train for Boggle, Wordle, Jotto and Hangman.",
    start_url: "./#/",
    scope: "./",
    display: "standalone",
    background_color: "#f6f3ec",
    theme_color: "#f6f3ec",
    icons: [
      { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
});

// With this first line, V8 compiles a file off the main thread as it loads, and not piecemeal on it.
const compileOnLoad: Plugin = {
  name: "compile-on-load",
  generateBundle: {
    order: "post",
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === "chunk") file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

const LICENCES = "licences.txt";

// Vite lists what it bundles. The service worker is built apart, so Workbox is added here.
const workboxLicence: Plugin = {
  name: "workbox-licence",
  writeBundle({ dir }) {
    const licence = readFileSync("node_modules/workbox-core/LICENSE", "utf8");
    appendFileSync(`${dir}/${LICENCES}`, `\n## Workbox (MIT)\n\n${licence}`);
  },
};

export default defineConfig({
  // Relative addresses let the same build run under any sub-path.
  base: "./",
  plugins: [compileOnLoad, workboxLicence, offline],
  build: {
    // index.html and README.md name the same versions.
    target: ["chrome117", "edge117", "firefox121", "safari16.4", "ios16.4"],
    outDir: "../src/anadrome/site/app",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    license: { fileName: LICENCES },
  },
  test: { pool: "threads", testTimeout: 30_000 },
});
