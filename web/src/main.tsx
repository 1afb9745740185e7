import { render } from "preact";
import "./ui/kit/tokens.css";
import "./ui/kit/base.css";
import "./ui/kit/controls.css";
import "./ui/kit/overlays.css";
import { settings, settingsLoaded } from "./storage/settings";
import { RESUME } from "./ui/boggle/current";
import { App } from "./ui/shell/App";
import { applyAppearance } from "./ui/shell/appearance";
import { navigate } from "./ui/shell/router";
import { recordVisit } from "./ui/shell/visits";

if (recordVisit() && !location.hash) navigate(RESUME, { replace: true });

settingsLoaded.then(() => {
  settings.subscribe(applyAppearance);
  render(<App />, document.getElementById("app") as HTMLElement);
});
