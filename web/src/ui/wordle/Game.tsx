import { useState } from "preact/hooks";
import { isListed } from "../../engine/games";
import { isFound, isOver, turnsIn } from "../../engine/guessing/progress";
import { puzzleCode } from "../../engine/guessing/puzzles";
import type { WordLists } from "../../engine/guessing/vocabulary";
import { LIMIT, today, type WordleGame } from "../../engine/wordle/game";
import { allGames, gamesChanged } from "../../storage/games";
import { settings } from "../../storage/settings";
import { describeTurn, explainGrey } from "../guessing/captions";
import { useGuessing } from "../guessing/useGuessing";
import { resumeHref, reviewOf } from "../history/captions";
import { Ending } from "../kit/Ending";
import { GiveUp } from "../kit/GiveUp";
import { Keyboard } from "../kit/Keyboard";
import { classes } from "../kit/text";
import { useAsync } from "../kit/useAsync";
import { Board } from "./Board";
import { keyMarks, nameOf, resultText } from "./captions";

const PRAISE = ["First try!", "Brilliant!", "Splendid!", "Well done!", "Got it!", "Just in time!"];

interface Props {
  game: WordleGame;
  lists: WordLists;
  save: (game: WordleGame) => void;
  onAgain: () => void;
}

export function Game({ game, lists, save, onAgain }: Props) {
  const { secret, day } = game;
  const turns = turnsIn<string>(game);
  const { draft, refusal, giveUp, keys } = useGuessing(lists, game, (changes) =>
    save({ ...game, ...changes }),
  );
  // The keyboard and status line show a reply only after its tiles have turned over.
  const [turned, setTurned] = useState(turns.length);
  const seen = turns.slice(0, turned);
  const last = seen.at(-1);
  const note = seen.map(explainGrey).findLast(Boolean);
  const hash = `#/wordle?puzzle=${puzzleCode(secret)}`;
  return (
    <>
      <Board game={game} draft={draft} refusal={refusal} onTurned={setTurned} />
      <div class="guess-dock wordle-dock">
        {isOver(game) && turned === turns.length ? (
          <Ending
            title={verdict(game)}
            secret={secret}
            shared={{ text: resultText(game, settings.value.colourBlind), hash }}
            review={reviewOf(game)}
            onAgain={onAgain}
            note={day === today() ? "The next daily word comes at midnight." : undefined}
          />
        ) : (
          <>
            <div class="wordle-status">
              <p role="status" class={classes("guess-status", refusal.text && "refused")}>
                {last && !refusal.text && (
                  <span class="visually-hidden">{describeTurn(last)}.</span>
                )}
                {refusal.text || (note ? `* ${note}` : caption(game))}
                {!turns.length && !refusal.text && <ResumeLink />}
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
  if (isFound(game)) return `${PRAISE[length - 1]} ${length}/${LIMIT}`;
  return length < LIMIT ? "You gave up" : "Out of guesses";
}

function caption(game: WordleGame): string {
  const { hard, guesses, day, shared } = game;
  const prompt = guesses.length || hard ? "" : "Find the word in six guesses.";
  return [day || shared ? nameOf(game) : prompt, hard && "Hard mode"].filter(Boolean).join(" · ");
}

/** A link to the latest unfinished game, for beside an empty board. */
function ResumeLink() {
  const games = useAsync(() => allGames("wordle"), [gamesChanged.value]).value ?? [];
  const game = games.findLast((each) => isListed(each) && resumeHref(each));
  if (!game || "summary" in game) return null;
  return (
    <a class="wordle-resume" href={resumeHref(game)}>
      Unfinished: {nameOf(game)}
    </a>
  );
}
