import type { Settings } from "../../engine/settings";

/** Hands the theme to the style sheets, and to the browser's own bars. */
export function applyAppearance({ theme, colourBlind }: Settings): void {
  const root = document.documentElement;
  root.dataset.theme = theme;
  root.dataset.colourBlind = String(colourBlind);
  const colour = getComputedStyle(root).backgroundColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}
