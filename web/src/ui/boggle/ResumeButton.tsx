import type { BoggleGame } from "../../engine/boggle/record";
import { Button } from "../kit/Button";
import { navigate } from "../shell/router";
import { adopt, RESUME } from "./current";

/** Makes a game the current one, and goes to its board. */
export function ResumeButton({ game, kind }: { game: BoggleGame; kind?: "primary" }) {
  function resume() {
    adopt(game);
    navigate(RESUME);
  }
  return (
    <Button kind={kind} icon="play" onClick={resume}>
      Resume
    </Button>
  );
}
