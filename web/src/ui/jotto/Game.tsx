import { useEffect } from "preact/hooks";
import { corrected } from "../../engine/guessing/conflicts";
import { isOver } from "../../engine/guessing/progress";
import { jots } from "../../engine/guessing/rules";
import { withReply } from "../../engine/guessing/turns";
import type { WordLists } from "../../engine/guessing/vocabulary";
import { type Duel, isComputerGuessing, isTheirTurn } from "../../engine/jotto/duel";
import { ConflictNotice } from "../guessing/ConflictNotice";
import { coach } from "../guessing/coach";
import { JotPicker } from "../guessing/Jots";
import { LetterTiles } from "../guessing/Tiles";
import { Button } from "../kit/Button";
import { Pending } from "../kit/Trouble";
import { plural } from "../kit/text";
import { useAnswer } from "../kit/useAsync";
import type { Save } from "../kit/useGame";
import { DuelEnding } from "./DuelEnding";
import { Scoresheet } from "./Scoresheet";
import { lastEarned, YourTurn } from "./YourTurn";

const PAUSE_MS = 450; // lets a player read their own count before the computer's appears

interface Props {
  duel: Duel;
  lists: WordLists;
  save: Save<Duel>;
}

export function Game({ duel, lists, save }: Props) {
  const { theirs, strength, start, own } = duel;
  // The pad may change while the computer pauses.
  const change = (changes: Partial<Duel>) => save((now) => ({ ...duel, ...now, ...changes }));
  // Ask as soon as the counts change, so that a conflict shows at once and the move is ready.
  const isGuessing = isComputerGuessing(duel);
  const ask = async () => (isGuessing ? coach(duel)("move", theirs, strength, start) : undefined);
  const move = useAnswer(ask, [theirs, isGuessing]);
  const conflict = move.fresh?.conflict;
  const asked = isTheirTurn(duel) && !move.fresh?.conflict ? move.fresh : undefined;
  const answer = (guess: string, reply: number, found: boolean) =>
    change({ theirs: [...theirs, { guess, reply }], computer: found ? "found" : "hunting" });

  useEffect(() => {
    if (!asked || !own) return;
    const { guess } = asked;
    const timer = setTimeout(() => answer(guess, jots(guess, own), guess === own), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [asked]);

  function dock() {
    if (isOver(duel)) return <DuelEnding duel={duel} onAgain={() => save(null)} />;
    if (conflict) {
      const found = theirs.slice(0, (conflict.turns[0] ?? 0) + 1);
      const correct = () => change({ theirs: corrected(theirs, conflict) });
      return (
        <ConflictNotice turns={theirs} conflict={conflict} onCorrect={correct}>
          {conflict.corrections.length === 0 && (
            <Button kind="primary" onClick={() => change({ theirs: found, computer: "found" })}>
              It is my word
            </Button>
          )}
          <Button onClick={() => change({ computer: "stumped" })}>
            {conflict.corrections.length ? "I counted right" : "It is not"}
          </Button>
        </ConflictNotice>
      );
    }
    const mayType = !isTheirTurn(duel) || own;
    if (mayType && !move.error) return <YourTurn duel={duel} lists={lists} onChange={change} />;
    if (!asked) return <Pending {...move}>The computer is thinking…</Pending>;
    return (
      <div class="jotto-question">
        <p role="status" class="guess-status">
          <b>{lastEarned(duel)}</b> With {plural(asked.remaining, "word")} left, it guesses
          <span class="visually-hidden"> {asked.guess}</span>
        </p>
        <LetterTiles word={asked.guess} />
        <JotPicker
          guess={asked.guess}
          question="How many letters match your word?"
          found="That is my word"
          onPick={(jots, found) => answer(asked.guess, jots, found)}
        />
      </div>
    );
  }

  return (
    <>
      <Scoresheet
        duel={duel}
        conflicting={conflict?.turns ?? []}
        onRecount={(at, jots) => change({ theirs: withReply(theirs, at, jots) })}
      />
      <div class="guess-dock jotto-dock" aria-busy={isGuessing && move.loading}>
        {dock()}
      </div>
    </>
  );
}
