import {
  corrected,
  guessesOf,
  likelyReply,
  type Notes,
  type Rules,
  type Turn,
  withReply,
} from "../../engine/guessing/turns";
import { askHint, conflictOf, type Hint } from "../../network/guessing";
import { Button, IconButton } from "../kit/Button";
import { Trouble } from "../kit/Trouble";
import { classes } from "../kit/text";
import { toast } from "../kit/toast";
import { useAnswer } from "../kit/useAsync";
import { useSlot } from "../kit/useSlot";
import { WordLink } from "../kit/WordLink";
import { Advice } from "./Advice";
import { ConflictNotice } from "./ConflictNotice";
import { reviewHref } from "./captions";
import { NextGuess, NextReply } from "./NextTurn";
import { Thinking } from "./Thinking";
import { TurnRow } from "./TurnRow";
import "./assist.css";

const BLANK: Notes = { turns: [], pending: null };

/** Help with a game that is being played somewhere else. */
export function Assist({ rules }: { rules: Rules }) {
  const [notes, save] = useSlot(`${rules.game}/assist`, (stored) => stored ?? BLANK);
  return notes ? <Worksheet rules={rules} notes={notes} save={save} /> : null;
}

function Worksheet(props: { rules: Rules; notes: Notes; save: (notes: Notes) => void }) {
  const { rules, notes, save } = props;
  const { turns, pending } = notes;
  const hint = useAnswer((signal) => askHint(rules, { turns }, signal), [rules, turns]);
  const conflict = conflictOf(hint.error);
  const isBusy = !hint.fresh && !hint.error;
  const setTurns = (turns: Turn[]) => save({ turns, pending });
  const begin = (guess: string) =>
    save({ turns, pending: { guess, reply: likelyReply(rules, guess, turns) } });
  const clear = () => {
    save(BLANK);
    toast("Cleared", { label: "Undo", run: () => save(notes) });
  };
  return (
    <div class="assist" data-game={rules.game}>
      <section class="assist-turns" aria-label="Your guesses">
        {turns.map((turn, at) => (
          <TurnRow
            key={at}
            turn={turn}
            class={classes(conflict?.turns.includes(at) && "at-odds")}
            onChange={(reply) => setTurns(withReply(turns, at, reply))}
          >
            <IconButton
              icon="close"
              label={`Remove ${turn.guess}`}
              onClick={() => setTurns(turns.filter((_, place) => place !== at))}
            />
          </TurnRow>
        ))}
        {pending ? (
          <NextReply
            turn={pending}
            onChange={(reply) => save({ turns, pending: { ...pending, reply } })}
            onDone={(reply) => save({ turns: [...turns, { ...pending, reply }], pending: null })}
            onCancel={() => save({ turns, pending: null })}
          />
        ) : (
          !hint.fresh?.solved && <NextGuess first={!turns.length} onAdd={begin} />
        )}
        {turns.length > 0 && !pending && (
          <Button kind="quiet" class="assist-clear" onClick={clear}>
            Start again
          </Button>
        )}
      </section>
      <div class="assist-advice" aria-busy={isBusy}>
        {isBusy && <Thinking>{hint.latest ? "" : "Thinking…"}</Thinking>}
        {conflict ? (
          <ConflictNotice
            turns={turns}
            conflict={conflict}
            onCorrect={() => setTurns(corrected(turns, conflict))}
          />
        ) : hint.error ? (
          <Trouble error={hint.error} onRetry={hint.retry} />
        ) : hint.latest?.solved ? (
          <Solved rules={rules} hint={hint.latest} turns={turns} />
        ) : (
          hint.latest && <Advice hint={hint.latest} onPick={begin} />
        )}
      </div>
    </div>
  );
}

function Solved({ rules, hint, turns }: { rules: Rules; hint: Hint; turns: Turn[] }) {
  const [secret = ""] = hint.candidates;
  const guesses = guessesOf(turns);
  const href = reviewHref(rules, secret, guesses.slice(0, guesses.indexOf(secret) + 1));
  return (
    <section class="card ending" role="status">
      <h2>
        Solved: <WordLink word={secret} />
      </h2>
      <Button kind="primary" href={href}>
        Review this game
      </Button>
    </section>
  );
}
