import { useEffect, useRef } from "preact/hooks";
import { corrected, guessesOf, withReply } from "../../engine/guessing/turns";
import {
  type Duel,
  isComputerGuessing,
  isTheirTurn,
  JOTTO,
  playerWon,
} from "../../engine/jotto/duel";
import { askMove, askReply, conflictOf } from "../../network/guessing";
import { recordGuessing } from "../../storage/results";
import { ConflictNotice } from "../guessing/ConflictNotice";
import { Thinking } from "../guessing/Thinking";
import { Button } from "../kit/Button";
import { Trouble } from "../kit/Trouble";
import { useAnswer } from "../kit/useAsync";
import { lastEarned } from "./captions";
import { Outcome } from "./Outcome";
import { Question } from "./Question";
import { Scoresheet } from "./Scoresheet";
import { YourTurn } from "./YourTurn";

const PAUSE_MS = 450; // lets a player read their own count before the computer's appears

interface Props {
  duel: Duel;
  save: (duel: Duel | null) => void;
}

export function Table({ duel, save }: Props) {
  const { theirs, secret } = duel;
  const latest = useRef(duel);
  latest.current = duel; // the pad may change while a guess is being checked
  const change = (changes: Partial<Duel>) => {
    const next = { ...latest.current, ...changes };
    save(next);
    if (next.secret) record(next, next.secret);
  };
  // Ask as soon as the counts change, so that a conflict shows at once and the move is ready.
  const move = useAnswer((signal) => nextMove(duel, signal), [theirs, isComputerGuessing(duel)]);
  const conflict = conflictOf(move.error);
  const asked = isTheirTurn(duel) ? move.fresh : undefined;
  const answer = (guess: string, reply: number, found: boolean) =>
    change({ theirs: [...theirs, { guess, reply }], computer: found ? "found" : "hunting" });

  useEffect(() => {
    if (asked?.jots === undefined) return;
    const { guess, jots } = asked;
    const timer = setTimeout(() => answer(guess, jots, guess === duel.own), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [asked]);

  function dock() {
    if (secret) return <Outcome duel={duel} secret={secret} onAgain={() => save(null)} />;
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
    if (move.error) return <Trouble error={move.error} onRetry={move.retry} />;
    if (!isTheirTurn(duel) || duel.own) return <YourTurn duel={duel} onChange={change} />;
    if (!asked) return <Thinking>The computer is thinking…</Thinking>;
    return (
      <Question
        {...asked}
        news={lastEarned(duel)}
        onAnswer={(jots, found) => answer(asked.guess, jots, found)}
      />
    );
  }

  return (
    <>
      <Scoresheet
        duel={duel}
        conflicting={conflict?.turns ?? []}
        onRecount={(at, jots) => change({ theirs: withReply(theirs, at, jots) })}
      />
      <div class="guess-dock jotto-dock">{dock()}</div>
    </>
  );
}

/** The player's word goes only to the route that counts jots, never to the one that guesses. */
async function nextMove(duel: Duel, signal: AbortSignal) {
  if (!isComputerGuessing(duel)) return undefined;
  const { theirs: turns, strength, started: seed, own } = duel;
  const move = await askMove(JOTTO, { turns, strength, seed }, signal);
  const counted = own ? await askReply(JOTTO, { guess: move.guess, secret: own }, signal) : null;
  return { ...move, jots: counted?.reply as number | undefined };
}

function record(duel: Duel, secret: string): void {
  const details = { secret, guesses: guessesOf(duel.turns), strength: duel.strength };
  recordGuessing("jotto", `duel ${duel.started}`, playerWon(duel), details);
}
