import type { Rules } from "../../engine/guessing/turns";
import { RefusalError } from "../../network/api";
import { askReview, type TurnReview } from "../../network/guessing";
import { Button } from "../kit/Button";
import { Trouble } from "../kit/Trouble";
import { plural } from "../kit/text";
import { useAnswer } from "../kit/useAsync";
import { WordLink } from "../kit/WordLink";
import { WordList } from "../kit/WordList";
import { ReviewForm } from "./ReviewForm";
import { Split } from "./Split";
import { Thinking } from "./Thinking";
import { TurnRow } from "./TurnRow";
import "./review.css";

/** The game in the address, turn by turn; or, with none there, a way to choose one. */
export function Review({ rules, query }: { rules: Rules; query: URLSearchParams }) {
  const secret = query.get("secret");
  const guesses = query.get("guesses")?.split(",");
  if (!secret || !guesses) return <ReviewForm rules={rules} />;
  const played = { game: rules.game, hard: rules.game === "wordle" && query.has("hard") };
  return <Verdict rules={played} secret={secret} guesses={guesses} />;
}

function Verdict({ rules, ...game }: { rules: Rules; secret: string; guesses: string[] }) {
  const asked = useAnswer((signal) => askReview(rules, game, signal), [rules, game]);
  const { fresh: review, error } = asked;
  if (error instanceof RefusalError && error.status < 429) {
    const refusal = error.status === 400 ? error.message : "This link does not hold a whole game.";
    return <ReviewForm rules={rules} given={game} refusal={refusal} />;
  }
  if (error) return <Trouble error={error} onRetry={asked.retry} />;
  if (!review) return <Thinking>Weighing each guess…</Thinking>;
  return (
    <>
      <section class="review-summary">
        <h2>
          <WordLink word={review.secret} />
        </h2>
        <p>{review.summary}</p>
        <Scores {...review} />
        {review.widened && (
          <p class="notice">
            This secret is not on the usual list of answers, so other words as common count too.
          </p>
        )}
      </section>
      <ol class="review-turns">
        {review.turns.map((turn, at) => (
          <TurnCard key={at} turn={turn} number={at + 1} />
        ))}
      </ol>
      <p class="muted small">
        Skill judges the choice alone: 100 is the best guess that we found. Luck judges the reply:
        50 is average. In each picture a box holds the words that give one reply, and the solid box
        holds the secret. Many small boxes are better than a few large ones.
      </p>
      <Button href={`#/${rules.game}/review`}>Review another game</Button>
    </>
  );
}

function TurnCard({ turn, number }: { turn: TurnReview; number: number }) {
  const { played, best, before, left } = turn;
  const after = left.length ? left.length.toLocaleString("en") : "solved";
  return (
    <li class="card stack">
      <header class="review-head">
        <h3>Turn {number}</h3>
        <p class="muted small number">
          {plural(before, "word")} → {after}
        </p>
      </header>
      <TurnRow turn={turn} />
      <p>{turn.remark}</p>
      {before > 1 && (
        <>
          <Scores {...turn} />
          <div class="review-splits">
            <Split title="Yours" guess={played} groups={turn.split} reply={turn.reply} />
            <Split title="Best" guess={best} groups={turn.best_split} reply={turn.best_reply} />
          </div>
        </>
      )}
      {left.length > 0 && before > 1 && (
        <details class="review-left">
          <summary>{plural(left.length, "word")} left after this</summary>
          <WordList words={left} first={23} />
        </details>
      )}
    </li>
  );
}

function Scores({ skill, luck }: { skill: number; luck: number }) {
  return (
    <dl class="review-scores">
      {Object.entries({ Skill: skill, Luck: luck }).map(([name, score]) => (
        <div key={name} data-score={name}>
          <dt>{name}</dt>
          <dd class="number">
            {score}
            <span class="guess-meter" style={{ "--share": score / 100 }} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
