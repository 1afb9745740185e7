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
import { HintButton } from "../guessing/steps";
import { useGuessing } from "../guessing/useGuessing";
import { resumeHref, reviewOf } from "../history/captions";
import { Ending } from "../kit/Ending";
import { GiveUp } from "../kit/GiveUp";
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
  /** The label of the ending's main button. */
  again?: string;
  onAgain: () => void;
}

export function Game({ game, lists, save, again, onAgain }: Props) {
  const { secret, day } = game;
  const turns = turnsIn<string>(game);
  const { draft, refusal, giveUp, keys } = useGuessing(lists, game, (changes) => {
    const left = game.evil && changes.guesses ? dodging(lists, changes.guesses) : [];
    save({ ...game, ...changes, secret: left[0] ?? secret });
  });
  // The keyboard and status line show a reply only after its tiles have turned over.
  const [turned, setTurned] = useState(turns.length);
  const seen = turns.slice(0, turned);
  const last = seen.at(-1);
  const note = seen.map(explainGrey).findLast(Boolean);
  const hash = game.evil ? "#/wordle" : `#/wordle?puzzle=${linkCode(game)}`;
  return (
    <>
      <Board game={game} draft={draft} refusal={refusal} onTurned={setTurned} />
      <div class="guess-dock wordle-dock">
        {isOver(game) && turned === turns.length ? (
          <Ending
            title={`${verdict(game)} ${withHints(game)}`.trim()}
            secret={secret}
            language={keys.language}
            shared={{ text: resultText(game, settings.value.colourBlind), hash }}
            review={reviewOf(game)}
            again={again}
            onAgain={onAgain}
            note={day === today() ? "The next daily word comes at midnight." : undefined}
          />
        ) : (
          <>
            <div class="wordle-status">
              <HintButton game={game} onHelp={(help) => save({ ...game, ...help })} />
              <p role="status" class={classes("guess-status", refusal.text && "refused")}>
                {last && !refusal.text && (
                  <span class="visually-hidden">{describeTurn(last)}.</span>
                )}
                {refusal.text || (note ? `* ${note}` : caption(game))}
                {!turns.length && !refusal.text && <ResumeLink current={game.key} />}
              </p>
              {last && <GiveUp onConfirm={giveUp} />}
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
