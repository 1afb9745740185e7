import { corrected } from "../../engine/guessing/conflicts";
import { rulesFollowed } from "../../engine/guessing/rules";
import {
  type AssistedGame,
  guessesOf,
  likelyReply,
  NO_TURNS,
  type Turn,
  withReply,
} from "../../engine/guessing/turns";
import { type Rules, variantName } from "../../engine/guessing/variants";
import { languageOf } from "../../engine/words/language";
import { slot } from "../../storage/settings";
import { Button, IconButton } from "../kit/Button";
import { Pending } from "../kit/Trouble";
import { classes } from "../kit/text";
import { offerUndo } from "../kit/toast";
import { useAnswer } from "../kit/useAsync";
import { WordLink, WordsIn } from "../kit/WordLink";
import { ConflictNotice } from "./ConflictNotice";
import { coach } from "./coach";
import { reviewAndKeep } from "./elsewhere";
import { HintCard } from "./HintCard";
import { NextGuess, NextReply } from "./NextTurn";
import { TurnRow } from "./TurnRow";
import "./assist.css";

/** Help with a game that is being played somewhere else. */
export function Assist(chosen: Rules) {
  const [game, store] = slot(`${chosen.game}/assist`);
  const { turns, pending, found, help } = game;
  // A game under way keeps its words, whatever has been chosen since.
  const begun = turns[0] ?? pending;
  const { language, lexicon } = begun ? game : chosen;
  const length = begun?.guess.length ?? chosen.length;
  const rules = rulesFollowed({ ...chosen, language, lexicon, length, evil: false }, turns);
  const save = (changes: Partial<AssistedGame>) =>
    store({ ...game, language, lexicon, ...changes });
  const ask = () => coach(rules)("answer", rules, turns, found);
  const { fresh, value: latest, ...wait } = useAnswer(ask, [rules, turns, found]);
  const conflict = fresh?.conflict;
  const setTurns = (turns: Turn[]) => save({ turns });
  const remove = (at: number) => {
    save({ turns: turns.toSpliced(at, 1), found: found && at < turns.length - 1 });
    offerUndo(`Removed ${turns[at]?.guess}`, `${chosen.game}/assist`, game);
  };
  const taken = help?.[turns.length] ?? 1;
  const takeStep = () => save({ help: { ...help, [turns.length]: taken + 1 } });
  const begin = (guess: string) =>
    save({ pending: { guess, reply: likelyReply(rules, guess, turns) } });
  const clear = () => {
    store(NO_TURNS);
    offerUndo("Cleared", `${chosen.game}/assist`, game);
  };
  return (
    <div class="assist" style={{ "--length": rules.length }}>
      <section class="assist-turns stack gap-2" aria-label="Your guesses">
        {turns.map((turn, at) => (
          <TurnRow
            key={at}
            turn={turn}
            class={classes(conflict?.turns.includes(at) && "conflicting")}
            onChange={(reply) => setTurns(withReply(turns, at, reply))}
          >
            <IconButton icon="close" label={`Remove ${turn.guess}`} onClick={() => remove(at)} />
          </TurnRow>
        ))}
        {pending ? (
          <NextReply
            turn={pending}
            onChange={(reply) => save({ pending: { ...pending, reply } })}
            onDone={(reply, found) =>
              save({ turns: [...turns, { ...pending, reply }], pending: null, found })
            }
            onCancel={() => save({ pending: null })}
          />
        ) : (
          !fresh?.solved && (
            <NextGuess key={variantName(rules)} rules={rules} first={!turns.length} onAdd={begin} />
          )
        )}
        {turns.length > 0 && !pending && (
          <Button kind="quiet" icon="refresh" onClick={clear}>
            Start again
          </Button>
        )}
      </section>
      <div class="advice stack gap-4" aria-busy={wait.loading}>
        {variantName(rules) !== variantName({ ...chosen, evil: false }) && (
          <p class="muted small">
            This game began with {languageOf(language).name} words of {length} letters. Start again
            for the words that you have chosen since.
          </p>
        )}
        {chosen.hard && (
          <p class="muted small">
            {rules.hard
              ? "Hard mode is on in Options, so each suggestion uses the letters found."
              : "Your guesses are not in hard mode, so the suggestions are not either."}
          </p>
        )}
        <WordsIn.Provider value={languageOf(language)}>
          {conflict ? (
            <ConflictNotice
              turns={turns}
              conflict={conflict}
              onCorrect={() => setTurns(corrected(turns, conflict))}
            />
          ) : !latest ? (
            <Pending {...wait}>Thinking…</Pending>
          ) : latest.solved ? (
            <Solved rules={rules} secret={latest.solved} {...game} />
          ) : (
            !pending &&
            latest.hint && (
              <HintCard hint={latest.hint} taken={taken} onStep={takeStep} onPick={begin} />
            )
          )}
        </WordsIn.Provider>
      </div>
    </div>
  );
}

function Solved({ rules, secret, turns, help }: AssistedGame & { rules: Rules; secret: string }) {
  const guesses = guessesOf(turns);
  const game = { secret, guesses: guesses.slice(0, guesses.indexOf(secret) + 1), help };
  return (
    <section class="card stack centred" role="status">
      <h2 class="title">
        Solved: <WordLink word={secret} />
      </h2>
      <Button kind="primary" onClick={() => reviewAndKeep(rules, game)}>
        Review this game
      </Button>
    </section>
  );
}
