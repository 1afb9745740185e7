import { corrected } from "../../engine/guessing/conflicts";
import type { Answer } from "../../engine/guessing/hints";
import { rulesFollowed } from "../../engine/guessing/rules";
import {
  BLANK_NOTES,
  guessesOf,
  likelyReply,
  type Rules,
  type Turn,
  withReply,
} from "../../engine/guessing/turns";
import { slot } from "../../storage/settings";
import { Button, IconButton } from "../kit/Button";
import { Loading } from "../kit/Empty";
import { Trouble } from "../kit/Trouble";
import { classes } from "../kit/text";
import { toast } from "../kit/toast";
import { useAnswer } from "../kit/useAsync";
import { WordLink } from "../kit/WordLink";
import { Advice } from "./Advice";
import { ConflictNotice } from "./ConflictNotice";
import { reviewHref } from "./captions";
import { coach } from "./coach";
import { NextGuess, NextReply } from "./NextTurn";
import { TurnRow } from "./TurnRow";
import "./assist.css";

/** Help with a game that is being played somewhere else. */
export function Assist(props: { rules: Rules }) {
  const [notes, save] = slot(`${props.rules.game}/assist`);
  const { turns, pending, found } = notes;
  const rules = rulesFollowed(props.rules, turns);
  const ask = async (): Promise<Answer> =>
    found ? { solved: turns.at(-1)?.guess } : coach(rules)("advise", rules, turns);
  const { fresh, latest, error, retry } = useAnswer(ask, [rules, turns, found]);
  const conflict = fresh?.conflict;
  const isBusy = !fresh && !error;
  const setTurns = (turns: Turn[]) => save({ turns, pending });
  const begin = (guess: string) =>
    save({ turns, pending: { guess, reply: likelyReply(rules, guess, turns) } });
  const clear = () => {
    save(BLANK_NOTES);
    toast("Cleared", { label: "Undo", run: () => save(notes) });
  };
  return (
    <div class="assist" data-game={rules.game}>
      <section class="assist-turns" aria-label="Your guesses">
        {turns.map((turn, at) => (
          <TurnRow
            key={at}
            turn={turn}
            class={classes(conflict?.turns.includes(at) && "conflicting")}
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
            onDone={(reply, found) =>
              save({ turns: [...turns, { ...pending, reply }], pending: null, found })
            }
            onCancel={() => save({ turns, pending: null })}
          />
        ) : (
          !fresh?.solved && <NextGuess first={!turns.length} onAdd={begin} />
        )}
        {turns.length > 0 && !pending && (
          <Button kind="quiet" class="assist-clear small" onClick={clear}>
            Start again
          </Button>
        )}
      </section>
      <div class="assist-advice advice" aria-busy={isBusy}>
        {isBusy && !latest && <Loading>Thinking…</Loading>}
        {props.rules.hard && (
          <p class="muted small">
            {rules.hard
              ? "Hard mode is on in Options, so each suggestion uses the letters found."
              : "Your guesses are not in hard mode, so the suggestions are not either."}
          </p>
        )}
        {conflict ? (
          <ConflictNotice
            turns={turns}
            conflict={conflict}
            onCorrect={() => setTurns(corrected(turns, conflict))}
          />
        ) : error ? (
          <Trouble error={error} onRetry={retry} />
        ) : latest?.solved ? (
          <Solved rules={rules} secret={latest.solved} turns={turns} />
        ) : (
          !pending && latest?.hint && <Advice hint={latest.hint} onPick={begin} />
        )}
      </div>
    </div>
  );
}

function Solved({ rules, secret, turns }: { rules: Rules; secret: string; turns: Turn[] }) {
  const guesses = guessesOf(turns);
  const href = reviewHref(rules, secret, guesses.slice(0, guesses.indexOf(secret) + 1));
  return (
    <section class="card stack centred" role="status">
      <h2 class="title">
        Solved: <WordLink word={secret} />
      </h2>
      <Button kind="primary" href={href}>
        Review this game
      </Button>
    </section>
  );
}
