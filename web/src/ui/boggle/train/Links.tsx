/** Links to the trainer. They are kept apart so that other pages need not load its code. */

import type { BoggleGame } from "../../../engine/boggle/record";
import { decksChanged, ratedToday } from "../../../storage/decks";
import { settings } from "../../../storage/settings";
import { Button } from "../../kit/Button";
import { plural } from "../../kit/text";
import { useAsync } from "../../kit/useAsync";

const TODAY = "#/train/today";
export const PROGRESS = "#/train/progress";

export function TodayButton() {
  const { lexicon, dailyTarget } = settings.value;
  const done = useAsync(() => ratedToday(lexicon), [lexicon, decksChanged.value]).value?.done ?? 0;
  const left = dailyTarget - done;
  return (
    <Button icon={left > 0 ? "cards" : "check"} href={TODAY}>
      Today · {left > 0 ? `${plural(left, "card")}${done ? " left" : ""}` : "done"}
    </Button>
  );
}

/** Drills a game's most valuable misses. That gives them away, so offer it once the game is over. */
export function PractiseButton({ game }: { game: BoggleGame }) {
  return (
    <Button icon="cards" href={`#/train/practise/${encodeURIComponent(game.key)}`}>
      Practise these
    </Button>
  );
}
