/** The day's four things to do, the streak and the share. `#/?day=2030-01-31` shows another day. */

import { addDays } from "../../../engine/daily";
import { isPlayableDay } from "../../../engine/wordle/game";
import { loadStreak } from "../../../storage/daily";
import { decksChanged } from "../../../storage/decks";
import { gamesChanged } from "../../../storage/games";
import { settings } from "../../../storage/settings";
import { painted } from "../../../storage/waiting";
import { dateOf } from "../../boggle/captions";
import { Button, IconButton } from "../../kit/Button";
import { Icon } from "../../kit/Icon";
import { linkTo, share } from "../../kit/share";
import { classes, plural } from "../../kit/text";
import { useAsync } from "../../kit/useAsync";
import { useToday } from "../../kit/useToday";
import { navigate } from "../router";
import { lexiconsInUse, loadTasks, TASKS } from "./tasks";

/** `isWaiting` is true while the rest of the page loads. */
export function Today({ asked, isWaiting }: { asked: string; isWaiting: boolean }) {
  const now = useToday();
  const day = isPlayableDay(asked) ? asked : now;
  const [isToday, date] = [day === now, dateOf({ start: 0, day })];
  const { deck, name: puzzle } = lexiconsInUse();
  const inputs = [now, day, deck, puzzle, gamesChanged.value, decksChanged.value, settings.value];
  const { value: tasks } = useAsync(() => loadTasks(day), inputs);
  // A long streak takes a long read, so it waits until the rest of the page is shown.
  const { value: streak } = useAsync(
    async () => (tasks && !isWaiting ? painted().then(() => loadStreak(now)) : undefined),
    [tasks, isWaiting],
  );
  const streakText = streak?.days ? `${plural(streak.days, "day")} in a row` : "";
  const lines = tasks?.flatMap(({ line }) => line ?? []) ?? [];
  const text = [`Anadrome, ${date}`, ...lines, isToday && streakText && `🔥 ${streakText}`];
  const move = (days: number) => {
    const next = addDays(day, days);
    navigate(next < now ? `#/?day=${next}` : "#/", { replace: true });
  };
  return (
    <section class="today card" aria-labelledby="today" aria-busy={!streak}>
      <header class="line">
        <h2 id="today" class="title" aria-live="polite">
          {isToday ? "Today" : date} <small>{isToday && date}</small>
        </h2>
        <IconButton icon="back" label="The day before" onClick={() => move(-1)} />
        <IconButton
          icon="forward"
          label="The day after"
          disabled={isToday}
          onClick={() => move(1)}
        />
      </header>
      <ul>
        {TASKS.map(([name, address], at) => {
          const { state, result } = tasks?.[at] ?? {};
          const earlier = name === "Training" ? undefined : `${address}?day=${day}`;
          return (
            <li key={name}>
              <a class="line" href={isToday ? address : earlier} data-state={state}>
                <span class="today-mark glyph" role="img" aria-label={state ?? "loading"}>
                  {state === "done" && <Icon name="check" />}
                </span>{" "}
                <b>{name}</b> <span class="muted small">{result}</span>
              </a>
            </li>
          );
        })}
      </ul>
      <footer class="spread">
        <p class={classes("today-streak line small", streak?.isKept && "kept")}>
          <Icon name="flame" />
          {!isToday
            ? "Earlier days do not mend a streak"
            : streak && (streakText || "Play one to start a streak")}
        </p>
        {lines.length > 0 && (
          <Button
            kind="quiet"
            icon="share"
            onClick={() => share(text.filter(Boolean).join("\n"), linkTo("#/"))}
          >
            Share
          </Button>
        )}
      </footer>
    </section>
  );
}
