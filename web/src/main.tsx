import { render } from "preact";
import "./ui/kit/tokens.css";
import "./ui/kit/base.css";
import "./ui/kit/controls.css";
import "./ui/kit/content.css";
import "./ui/kit/overlays.css";
import { parseId } from "./engine/boggle/id";
import { isInView } from "./state/session";
import { releaseUntil } from "./storage/database";
import {
  chosenLexicon,
  preloadLastGraph,
  preloadLexicon,
  refreshLexicons,
} from "./storage/lexicons";
import { HEAD_START } from "./storage/offline";
import { settings, settingsLoaded, slotsLoaded } from "./storage/settings";
import { attempt, holdsVersion1 } from "./storage/webStorage";
import { RESUME } from "./ui/boggle/current";
import { guardDoubleTaps } from "./ui/kit/doubleTap";
import { App } from "./ui/shell/App";
import { applyAppearance } from "./ui/shell/appearance";
import { firstAddress, navigate, route } from "./ui/shell/router";

guardDoubleTaps();

for (const event of ["visibilitychange", "pageshow", "pagehide"]) {
  window.addEventListener(event, () => (isInView.value = event !== "pagehide" && !document.hidden));
}
isInView.value = !document.hidden;

window.addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) return;
  releaseUntil(new Promise((back) => window.addEventListener("pageshow", back, { once: true })));
});

if (firstAddress === "") navigate(RESUME, { replace: true });

// Start to load the words while the database opens. Home needs none, and a link may need others.
const isHome = route.value.page === "home";
const linked = attempt(() => parseId(route.value.path[0] ?? "").lexicon);
refreshLexicons();
if (firstAddress === undefined && !isHome) preloadLastGraph();
else if (linked || firstAddress === "") preloadLexicon(linked ?? settings.value.lexicon);

const migrated =
  holdsVersion1() &&
  import("./storage/migration/webStorage").then((old) => old.migrateWebStorage());

Promise.allSettled([settingsLoaded, slotsLoaded, migrated]).then(() => {
  // The chosen lexicon is loaded ahead of need, but after Home or a first visit's link.
  const preloadChosen = () => chosenLexicon.subscribe((now) => now && preloadLexicon(now.name));
  setTimeout(preloadChosen, firstAddress || isHome ? HEAD_START : 0);
  settings.subscribe(applyAppearance);
  render(<App />, document.getElementById("app") as HTMLElement);
});
