/** Links to the trainer. They are kept apart so that other pages need not load its code. */

import { decksChanged, ratedToday } from "../../../storage/decks";
import { settings } from "../../../storage/settings";
import { Button } from "../../kit/Button";
import { plural } from "../../kit/text";
import { useAsync } from "../../kit/useAsync";

export const TODAY = "#/train/today";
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
