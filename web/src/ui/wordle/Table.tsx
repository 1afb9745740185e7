import { useState } from "preact/hooks";
import { guessesOf, type Progress, type Rules } from "../../engine/guessing/turns";
import { LIMIT, type Source, type WordleGame } from "../../engine/wordle/game";
import { recordGuessing } from "../../storage/results";
import { settings } from "../../storage/settings";
import { describeTurn, explainGrey } from "../guessing/captions";
import { GiveUp } from "../guessing/GiveUp";
import { GuessingEnding } from "../guessing/GuessingEnding";
import { useGuessing } from "../guessing/useGuessing";
import { Keyboard } from "../kit/Keyboard";
import { linkTo, share } from "../kit/share";
import { classes } from "../kit/text";
import { Board } from "./Board";
import { keyMarks, resultText } from "./captions";

const PRAISE = ["First try!", "Brilliant!", "Splendid!", "Well done!", "Got it!", "Just in time!"];

interface Props {
  game: WordleGame;
  source: Source;
  save: (game: WordleGame) => void;
  onAgain: () => void;
}

export function Table({ game, source, save, onAgain }: Props) {
  const { id, turns, secret, hard, day } = game;
  const rules: Rules = { game: "wordle", hard };
  const { draft, refusal, resign, keys } = useGuessing(rules, game, (next: Progress<string>) => {
    save({ ...game, ...next });
    if (!next.secret) return;
    const guesses = guessesOf(next.turns);
    recordGuessing("wordle", id, next.won, { secret: next.secret, guesses, hard, day });
  });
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
            note={day && "The next daily word comes at midnight."}
          />
        ) : (
          <>
            <div class="wordle-status">
              <p role="status" class={classes("guess-status", refusal.text && "refused")}>
                {last && !refusal.text && (
                  <span class="visually-hidden">{describeTurn(last)}.</span>
                )}
                {refusal.text || (note ? `* ${note}` : caption(game, source))}
              </p>
              {last && <GiveUp onConfirm={resign} />}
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

function caption({ day, hard, turns }: WordleGame, { kind }: Source): string {
  const date = new Date(`${day}T12:00`).toLocaleDateString([], { day: "numeric", month: "long" });
  const random = turns.length || hard ? "" : "Find the word in six guesses.";
  const name = { random, daily: `The word for ${date}`, shared: "A friend's word" }[kind];
  return [name, hard && "Hard mode"].filter(Boolean).join(" · ");
}
