/** The footer under the board: progress so far, and buttons for when time is up. */

import { goalPercent } from "../../../engine/boggle/analysis";
import { foundIn, scoreOf } from "../../../engine/boggle/game";
import type { GameRecord } from "../../../engine/boggle/record";
import { settings } from "../../../storage/settings";
import { Button } from "../../kit/Button";
import { plural } from "../../kit/text";
import { standing } from "../captions";
import type { Session } from "../session";
import type { Controls } from "./controls";
import type { WordDraft } from "./draft";

interface Props {
  session: Session;
  draft: WordDraft;
  controls: Controls;
}

export function Footer({ session, draft, controls }: Props) {
  const game = session.game.value;
  const { display, tapToSpell } = settings.value;
  const isSpelling = tapToSpell && draft.traced.value.length > 0;
  const isOver = session.timeUp.value && !isSpelling;
  return (
    <section class="play-footer" aria-label="Progress">
      {isSpelling && <SpellingButtons draft={draft} />}
      <div class="time-up" aria-live="polite">
        {isOver && <TimeUp controls={controls} />}
      </div>
      {display !== "hide" && !isSpelling && <Progress game={game} />}
      {game.rival !== null && (
        <p class="small muted">
          {display === "hide" ? `The sender scored ${game.rival}.` : standing(game)}
        </p>
      )}
      {display !== "hide" && !session.paused.value && (
        <p class="found-words">{[...foundIn(game)].reverse().join(" ")}</p>
      )}
    </section>
  );
}

function SpellingButtons({ draft }: { draft: WordDraft }) {
  return (
    <div class="row spelling">
      <Button icon="close" onClick={() => draft.clear()}>
        Clear
      </Button>
      <Button kind="primary" icon="check" onClick={() => draft.submit()}>
        Enter
      </Button>
    </div>
  );
}

function TimeUp({ controls }: { controls: Controls }) {
  return (
    <>
      <p>
        <b>Time’s up</b> <span class="field-hint">Play on if you like</span>
      </p>
      <Button
        kind="quiet"
        icon="refresh"
        aria-label="New game"
        title="New game"
        onClick={controls.refresh}
      />
      <Button kind="primary" href="#/score">
        See score
      </Button>
    </>
  );
}

function Progress({ game }: { game: GameRecord }) {
  const { grade } = settings.value;
  const goal = game.goals?.[grade];
  const percent = Math.min(100, goalPercent(game, grade) ?? 0);
  return (
    <div class="progress small muted number">
      <span>{plural(foundIn(game).size, "word")}</span>
      <span class="meter" style={{ "--filled": `${percent}%` }} />
      <span>
        Goal {goal ?? "–"}
        {!!goal && scoreOf(game).total >= goal && " ✓"}
      </span>
    </div>
  );
}
