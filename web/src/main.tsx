import { render } from "preact";
import "./ui/kit/tokens.css";
import "./ui/kit/base.css";
import "./ui/kit/controls.css";
import "./ui/kit/content.css";
import "./ui/kit/overlays.css";
import { loadLexicon, refreshLexicons } from "./storage/lexicons";
import { settings, settingsLoaded } from "./storage/settings";
import { recordVisit } from "./storage/visits";
import { RESUME } from "./ui/boggle/current";
import { App } from "./ui/shell/App";
import { applyAppearance } from "./ui/shell/appearance";
import { navigate } from "./ui/shell/router";

const isFirstVisit = recordVisit();
if (isFirstVisit && !location.hash) navigate(RESUME, { replace: true });

// The words set off while the database opens. If they fail, the page that needs them says so.
const loadWords = () => loadLexicon(settings.value.lexicon).catch(() => undefined);
if (isFirstVisit) loadWords();
else refreshLexicons();

settingsLoaded.then(() => {
  loadWords();
  settings.subscribe(applyAppearance);
  render(<App />, document.getElementById("app") as HTMLElement);
});
