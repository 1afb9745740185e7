/** The footer under the board: progress so far, and buttons for when time is up. */

import { countByLength, goalOf, goalPercent, LONG_WORD } from "../../../engine/boggle/analysis";
import { foundIn, scoreOf } from "../../../engine/boggle/game";
import { dayOf } from "../../../engine/boggle/id";
import { type BoggleGame, resultOf } from "../../../engine/boggle/record";
import type { Session } from "../../../state/session";
import { settings } from "../../../storage/settings";
import { loadedApart } from "../../kit/apart";
import { Button, IconButton } from "../../kit/Button";
import { Meter } from "../../kit/Figures";
import { plural } from "../../kit/text";
import { dateOf, resultsAddress, scoreToBeat, standing } from "../captions";
import type { Controlled } from "./controls";

const PuzzleHelp = loadedApart(async () => (await import("./PuzzleHelp")).PuzzleHelp);

export function Footer({ session }: { session: Session }) {
  const game = session.game.value;
  const isFindingAll = game.seconds === 0 && !game.ended;
  const isShown = settings.value.display !== "hide";
  const toBeat = scoreToBeat(game);
  return (
    <>
      {isFindingAll && <WordsLeft session={session} />}
      {isShown && !isFindingAll && !game.required && <Progress game={game} />}
      {isShown && game.required && (
        <p class="small muted">
          {game.day && `${dateOf(game)} · `}
          {resultOf(game)}. Rarer words are a bonus.
        </p>
      )}
      {toBeat && <p class="small muted">{isShown ? standing(game) : toBeat.text}</p>}
    </>
  );
}

/** A game with no timer counts the words that it still needs, by length. */
function WordsLeft({ session }: { session: Session }) {
  const counts = countByLength(session.left.value);
  return (
    <div class="words-left line gap-1">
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
      <PuzzleHelp session={session} />
    </div>
  );
}

export function TimeUp({ session, controls }: Controlled) {
  const game = session.game.value;
  const isComplete = session.left.value.length === 0;
  const hasResults = game.others || game.required;
  return (
    <>
      <p>
        <b>{isComplete ? "You found them all" : game.ended ? "Finished" : "Time’s up"}</b>{" "}
        {!isComplete && game.seconds > 0 && <span class="field-hint">Play on if you like</span>}
      </p>
      {!controls.canUndoFinish || isComplete ? (
        <IconButton kind="quiet" icon="refresh" label="New game" onClick={controls.newGame} />
      ) : (
        <Button kind="quiet" onClick={controls.undoFinish}>
          Undo
        </Button>
      )}
      <Button kind="primary" href={hasResults ? resultsAddress(game) : "#/score"}>
        {hasResults ? "Results" : "See score"}
      </Button>
    </>
  );
}

function Progress({ game }: { game: BoggleGame }) {
  const { grade } = settings.value;
  const goal = goalOf(game, grade);
  return (
    <div class="progress line gap-4 small muted number">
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
