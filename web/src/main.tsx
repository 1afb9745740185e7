import { render } from "preact";
import "./ui/kit/tokens.css";
import "./ui/kit/base.css";
import "./ui/kit/controls.css";
import "./ui/kit/content.css";
import "./ui/kit/overlays.css";
import { isInView } from "./state/session";
import { releaseUntil } from "./storage/database";
import { preloadLastGraph, preloadLexicon, refreshLexicons } from "./storage/lexicons";
import { migrateWebStorage } from "./storage/migration/webStorage";
import { settings, settingsLoaded, slotsLoaded } from "./storage/settings";
import { keptText } from "./storage/webStorage";
import { RESUME } from "./ui/boggle/current";
import { guardDoubleTaps } from "./ui/kit/doubleTap";
import { App } from "./ui/shell/App";
import { applyAppearance } from "./ui/shell/appearance";
import { navigate } from "./ui/shell/router";

guardDoubleTaps();

for (const event of ["visibilitychange", "pageshow", "pagehide"]) {
  window.addEventListener(event, () => (isInView.value = event !== "pagehide" && !document.hidden));
}
isInView.value = !document.hidden;

window.addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) return;
  releaseUntil(new Promise((back) => window.addEventListener("pageshow", back, { once: true })));
});

const visited = keptText("anadrome/visited");
const isFirstVisit = !visited.value;
visited.value = "true";
if (isFirstVisit && !location.hash) navigate(RESUME, { replace: true });

// Start to download the words while the database opens.
if (isFirstVisit) preloadLexicon(settings.value.lexicon);
else {
  preloadLastGraph();
  refreshLexicons();
}

Promise.all([settingsLoaded, slotsLoaded, migrateWebStorage()]).then(() => {
  preloadLexicon(settings.value.lexicon);
  settings.subscribe(applyAppearance);
  render(<App />, document.getElementById("app") as HTMLElement);
});
