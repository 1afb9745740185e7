import { useState } from "preact/hooks";
import { isListed } from "../../engine/games";
import { isFound, isOver, turnsIn } from "../../engine/guessing/progress";
import { linkCode } from "../../engine/guessing/puzzles";
import { variantName, variantOf } from "../../engine/guessing/variants";
import type { WordLists } from "../../engine/guessing/vocabulary";
import { dodging } from "../../engine/wordle/evil";
import { today, type WordleGame } from "../../engine/wordle/game";
import { allGames, gamesChanged } from "../../storage/games";
import { settings } from "../../storage/settings";
import { describeTurn, explainGrey } from "../guessing/captions";
import { hintsFor } from "../guessing/hintText";
import { DraftTiles } from "../guessing/Tiles";
import { useGuessing } from "../guessing/useGuessing";
import { resumeHref, reviewOf } from "../history/captions";
import { Ending, type EndingProps } from "../kit/Ending";
import { GiveUp } from "../kit/GiveUp";
import { HintButton } from "../kit/HintButton";
import { Keyboard } from "../kit/Keyboard";
import { capitalised, classes, withHints } from "../kit/text";
import { useAsync } from "../kit/useAsync";
import { Board } from "./Board";
import { keyMarks, nameOf, resultText, scoreOf } from "./captions";

const PRAISE = ["First try!", "Brilliant!", "Splendid!", "Well done!", "Got it!", "Just in time!"];

interface Props {
  game: WordleGame;
  lists: WordLists;
  save: (game: WordleGame) => void;
  ending: Pick<EndingProps, "written" | "again" | "onAgain">;
}

export function Game({ game, lists, save, ending }: Props) {
  const { secret, day } = game;
  const turns = turnsIn<string>(game);
  const guessing = useGuessing(lists, game, (guesses) =>
    save({ ...game, guesses, secret: (game.evil && dodging(lists, guesses)[0]) || secret }),
  );
  const { refusal, keys } = guessing;
  const change = (changes: Partial<WordleGame>) => save({ ...game, ...changes });
  // The keyboard and status line show a reply only after its tiles have turned over.
  const [turned, setTurned] = useState(turns.length);
  const seen = turns.slice(0, turned);
  const last = seen.at(-1);
  const note = seen.map(explainGrey).findLast(Boolean);
  const hash = game.evil ? "#/wordle" : `#/wordle?puzzle=${linkCode(game)}`;
  return (
    <>
      <Board game={game} onTurned={setTurned}>
        <DraftTiles {...guessing} />
      </Board>
      <div class="guess-dock">
        {isOver(game) && turned === turns.length ? (
          <Ending
            title={`${verdict(game)} ${withHints(game)}`.trim()}
            secret={secret}
            shared={{ text: resultText(game, settings.value.colourBlind), hash }}
            review={reviewOf(game)}
            {...ending}
            note={day === today() ? "The next daily word comes at midnight." : undefined}
          />
        ) : (
          <>
            <div class="wordle-status">
              <HintButton game={game} ask={() => hintsFor(game)} onHelp={change} />
              <p role="status" class={classes("guess-status", refusal && "refused")}>
                {last && !refusal && <span class="visually-hidden">{describeTurn(last)}.</span>}
                {refusal || (note ? `* ${note}` : caption(game))}
                {!turns.length && !refusal && <ResumeLink current={game.key} />}
              </p>
              {last && <GiveUp onConfirm={() => change({ gaveUp: true })} />}
            </div>
            <Keyboard {...keys} marks={keyMarks(seen)} />
          </>
        )}
      </div>
    </>
  );
}

function verdict(game: WordleGame): string {
  const { length } = game.guesses;
  if (isFound(game)) return `${game.evil ? "Cornered!" : PRAISE[length - 1]} ${scoreOf(game)}`;
  return length < variantOf(game).limit ? "You gave up" : "Out of guesses";
}

function caption(game: WordleGame): string {
  const { hard, guesses, day, shared } = game;
  const modes = [capitalised(variantName(game)), hard && "Hard mode"].filter(Boolean);
  const prompt = guesses.length || modes.length ? "" : "Find the word in six guesses.";
  return [day || shared ? nameOf(game) : prompt, ...modes].filter(Boolean).join(" · ");
}

/** A link to the latest unfinished game, for beside an empty board. */
function ResumeLink({ current }: { current: string }) {
  const games = useAsync(() => allGames("wordle"), [gamesChanged.value]).value ?? [];
  const game = games.findLast((each) => each.key !== current && isListed(each) && resumeHref(each));
  if (!game || "summary" in game) return null;
  return (
    <a class="wordle-resume" href={resumeHref(game)}>
      Unfinished: {nameOf(game)}
    </a>
  );
}
