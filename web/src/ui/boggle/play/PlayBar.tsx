import { goalOf, goalPercent, metricsOf } from "../../../engine/boggle/analysis";
import { formatTimer } from "../../../engine/boggle/clock";
import { scoreOf } from "../../../engine/boggle/game";
import type { Session } from "../../../state/session";
import { settings } from "../../../storage/settings";
import { Figures } from "../../kit/Figures";
import { Icon } from "../../kit/Icon";
import { useLexicon } from "../../kit/lexicon";
import { useLongPress } from "../../kit/press";
import { classes } from "../../kit/text";
import { navigate } from "../../shell/router";
import { useNearMisses } from "../solved";
import type { Controlled } from "./controls";

export const LAST_SECONDS = 10;

export function Timer({ session, controls }: Controlled) {
  const { seconds } = session.game.value;
  const left = seconds - session.elapsed.value / 1000;
  const isPaused = session.paused.value;
  const state = session.timeUp.value ? "over" : seconds > 0 && left <= LAST_SECONDS && "ending";
  return (
    <button type="button" class={classes("timer", state)} onClick={controls.togglePause}>
      <Icon name={isPaused ? "play" : "pause"} />
      <span class="visually-hidden">{isPaused ? "Resume at " : "Pause at "}</span>
      <span role="timer">{formatTimer(seconds, session.elapsed.value)}</span>
    </button>
  );
}

export function ScoreButton({ session, controls }: Controlled) {
  const press = useLongPress({
    onClick: () => navigate("#/score"),
    onHold: controls.showHeat,
    onRelease: controls.hideHeat,
  });
  const { regular, overtime } = scoreOf(session.game.value);
  const isHidden = settings.value.display === "hide";
  return (
    <button
      type="button"
      class="score-button"
      aria-label={isHidden ? "Score" : undefined}
      title="Score. Hold for the heatmap"
      {...press}
    >
      {isHidden ? (
        <Icon name="list" />
      ) : (
        <>
          <b key={regular}>{regular}</b>
          {overtime > 0 && (
            <span class="overtime" title="Overtime">
              +{overtime}
            </span>
          )}
          <small>{regular + overtime === 1 ? "pt" : "pts"}</small>
        </>
      )}
    </button>
  );
}

export function FullMetrics({ session }: { session: Session }) {
  const game = session.game.value;
  const { grade } = settings.value;
  const misses = useNearMisses(game, session.shown.value, useLexicon(game.lexicon));
  const metrics = metricsOf(game, misses);
  const percent = goalPercent(game, grade);
  return (
    <section class="full-metrics" aria-label="Metrics">
      <Figures
        items={[
          ["Potential", metrics.potential],
          ["Suffixes", metrics.suffixes ?? "–"],
          ["Subwords", metrics.subwords],
          ["Anagrams", metrics.anagrams],
          [`Goal ${goalOf(game, grade) ?? "–"}`, percent === null ? "–" : `${percent}%`],
        ]}
      />
    </section>
  );
}
