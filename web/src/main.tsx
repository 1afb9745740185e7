import { render } from "preact";
import "./ui/kit/tokens.css";
import "./ui/kit/base.css";
import "./ui/kit/controls.css";
import "./ui/kit/overlays.css";
import { App } from "./ui/shell/App";

render(<App />, document.getElementById("app") as HTMLElement);
