import { useLayoutEffect, useState } from "preact/hooks";
import { guessesOf, type Rules } from "../../engine/guessing/turns";
import type { WordLists } from "../../engine/guessing/vocabulary";
import { LIMIT, sourceOf, today, type WordleGame } from "../../engine/wordle/game";
import { recordGuessing } from "../../storage/results";
import { settings } from "../../storage/settings";
import { describeTurn, explainGrey } from "../guessing/captions";
import { GuessingEnding } from "../guessing/GuessingEnding";
import { useGuessing } from "../guessing/useGuessing";
import { GiveUp } from "../kit/GiveUp";
import { Keyboard } from "../kit/Keyboard";
import { linkTo, share } from "../kit/share";
import { classes } from "../kit/text";
import { Board } from "./Board";
import { keyMarks, nameOf, resultText } from "./captions";
import { ResumeLink } from "./Unfinished";

const PRAISE = ["First try!", "Brilliant!", "Splendid!", "Well done!", "Got it!", "Just in time!"];

interface Props {
  game: WordleGame;
  lists: WordLists;
  save: (game: WordleGame) => void;
  onAgain: () => void;
}

export function Game({ game, lists, save, onAgain }: Props) {
  const { id, turns, secret, hard, day } = game;
  const rules: Rules = { game: "wordle", hard };
  const { draft, refusal, giveUp, keys } = useGuessing(rules, lists, game, (next) =>
    save({ ...game, ...next }),
  );
  useLayoutEffect(() => {
    const guesses = guessesOf(turns);
    if (secret) recordGuessing("wordle", id, game.won, { secret, guesses, hard, day });
  }, [id, secret]);
  // The keyboard and status line show a reply only after its tiles have turned over.
  const [turned, setTurned] = useState(turns.length);
  const seen = turns.slice(0, turned);
  const last = seen.at(-1);
  const note = seen.map(explainGrey).findLast(Boolean);
  const link = linkTo(`#/wordle?puzzle=${game.puzzle}`);
  return (
    <>
      <Board game={game} draft={draft} refusal={refusal} onTurned={setTurned} />
      <div class="guess-dock wordle-dock">
        {secret && turned === turns.length ? (
          <GuessingEnding
            title={verdict(game)}
            rules={rules}
            secret={secret}
            guesses={guessesOf(turns)}
            onShare={() => share(resultText(game, settings.value.colourBlind), link)}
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

function verdict({ won, turns }: WordleGame): string {
  if (won) return `${PRAISE[turns.length - 1]} ${turns.length}/${LIMIT}`;
  return turns.length < LIMIT ? "You gave up" : "Out of guesses";
}

function caption(game: WordleGame): string {
  const { hard, turns } = game;
  const prompt = turns.length || hard ? "" : "Find the word in six guesses.";
  const name = sourceOf(game).kind === "random" ? prompt : nameOf(game);
  return [name, hard && "Hard mode"].filter(Boolean).join(" · ");
}
