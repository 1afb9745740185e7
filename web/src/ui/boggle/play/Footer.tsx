/** The footer under the board: progress so far, and buttons for when time is up. */

import { countByLength, goalPercent, LONG_WORD, missedIn } from "../../../engine/boggle/analysis";
import { foundIn, scoreOf } from "../../../engine/boggle/game";
import { dayOf } from "../../../engine/boggle/id";
import type { BoggleGame } from "../../../engine/boggle/record";
import type { Session } from "../../../state/session";
import { settings } from "../../../storage/settings";
import { Button, IconButton } from "../../kit/Button";
import { Meter } from "../../kit/Figures";
import { plural } from "../../kit/text";
import { resultsAddress, scoreToBeat, standing } from "../captions";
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
  const isFindingAll = game.seconds === 0 && !game.ended && !isSpelling;
  const toBeat = scoreToBeat(game);
  return (
    <section class="play-footer" aria-label="Progress">
      {isSpelling && <SpellingButtons draft={draft} />}
      <div class="time-up prompt" aria-live="polite">
        {isOver && <TimeUp session={session} controls={controls} />}
      </div>
      {isFindingAll && <WordsLeft session={session} controls={controls} />}
      {display !== "hide" && !isSpelling && !isFindingAll && <Progress game={game} />}
      {toBeat && <p class="small muted">{display === "hide" ? toBeat.text : standing(game)}</p>}
      {display !== "hide" && !session.paused.value && (
        <p class="found-words word muted">{[...foundIn(game)].reverse().join(" ")}</p>
      )}
    </section>
  );
}

export function SpellingButtons({ draft }: { draft: WordDraft }) {
  return (
    <div class="actions">
      <Button icon="close" onClick={() => draft.clear()}>
        Clear
      </Button>
      <Button kind="primary" icon="check" onClick={() => draft.submit()}>
        Enter
      </Button>
    </div>
  );
}

const wordsLeft = ({ game, shown }: Session) => missedIn(game.value, shown.value);

/** A game with no timer is a search for every word. This counts those left, by length. */
function WordsLeft({ session, controls }: Omit<Props, "draft">) {
  const counts = countByLength(wordsLeft(session));
  return (
    <div class="words-left">
      {settings.value.display !== "hide" && (
        <table class="number" aria-label="Words left">
          <tbody>
            <tr class="muted">
              <th scope="row">Letters</th>
              {counts.map(([length]) => (
                <td key={length}>{length < LONG_WORD ? length : `${length}+`}</td>
              ))}
            </tr>
            <tr>
              <th scope="row">Left</th>
              {counts.map(([length, count]) => (
                <td key={length}>{count}</td>
              ))}
            </tr>
          </tbody>
        </table>
      )}
      <Button kind="quiet" onClick={controls.finish}>
        Finish
      </Button>
    </div>
  );
}

function TimeUp({ session, controls }: Omit<Props, "draft">) {
  const game = session.game.value;
  const isComplete = wordsLeft(session).length === 0;
  return (
    <>
      <p>
        <b>{isComplete ? "You found them all" : game.ended ? "Finished" : "Time’s up"}</b>{" "}
        {!isComplete && <span class="field-hint">Play on if you like</span>}
      </p>
      <IconButton kind="quiet" icon="refresh" label="New game" onClick={controls.newGame} />
      <Button kind="primary" href={game.others ? resultsAddress(game) : "#/score"}>
        {game.others ? "Results" : "See score"}
      </Button>
    </>
  );
}

function Progress({ game }: { game: BoggleGame }) {
  const { grade } = settings.value;
  const goal = game.goals?.[grade];

  return (
    <div class="progress line small muted number">
      <span>
        {dayOf(game.id) && "Daily · "}
        {plural(foundIn(game).size, "word")}
      </span>
      <Meter share={(goalPercent(game, grade) ?? 0) / 100} />
      <span>
        Goal {goal ?? "–"}
        {!!goal && scoreOf(game).total >= goal && " ✓"}
      </span>
    </div>
  );
}
