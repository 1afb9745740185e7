import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the same build run under any sub-path.
  base: "./",
  build: { outDir: "../src/anadrome/site/app", emptyOutDir: true },
});
