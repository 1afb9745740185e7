import type { BoggleGame } from "../../engine/boggle/record";
import { Button } from "../kit/Button";
import { resume } from "./current";

export const ResumeButton = ({ game, kind }: { game: BoggleGame; kind?: "primary" }) => (
  <Button kind={kind} icon="play" onClick={() => resume(game)}>
    Resume
  </Button>
);
