import { useState } from "preact/hooks";
import { faultIn, type PlayedGame } from "../../engine/guessing/pasted";
import type { TurnReview } from "../../engine/guessing/reviews";
import { type Rules, variantOf, wordsIn } from "../../engine/guessing/variants";
import { fold, languageOf } from "../../engine/words/language";
import { Button } from "../kit/Button";
import { Figures, Meter } from "../kit/Figures";
import { Icon } from "../kit/Icon";
import { Pending } from "../kit/Trouble";
import { plural, withCommas } from "../kit/text";
import { useAnswer } from "../kit/useAsync";
import { WithWords } from "../kit/WithWords";
import { defineHref } from "../kit/WordLink";
import { WordList } from "../kit/WordList";
import { coach, listsOf } from "./coach";
import { ReviewForm } from "./ReviewForm";
import { headlines, remarkOn } from "./reviewText";
import { Split } from "./Split";
import { TurnRow } from "./TurnRow";
import "./review.css";

/** Reviews the game in the address or, if there is none, asks for one. */
export function Review({ rules, query }: { rules: Rules; query: URLSearchParams }) {
  const language = languageOf(query.get("language") ?? "");
  const [secret, guesses] = ["secret", "guesses"].map((key) =>
    fold(language, query.get(key) ?? ""),
  );
  if (!secret || !guesses) return <ReviewForm rules={rules} />;
  const game = { secret, guesses: guesses.split(",") };
  const words = wordsIn(language, rules.language === language.code ? rules.lexicon : undefined);
  const options = { hard: query.has("hard"), evil: query.has("evil") };
  const linked = variantOf({ game: rules.game, secret, ...words, ...options });
  const usual = { game: rules.game, ...words };
  if (faultIn(usual, game)) return <ReviewForm rules={usual} given={game} />;
  return (
    <WithWords from={listsOf(linked)}>{() => <GameReview rules={linked} {...game} />}</WithWords>
  );
}

function GameReview({ rules, secret, guesses }: PlayedGame & { rules: Rules }) {
  const ask = () => coach(rules)("review", rules, secret, guesses);
  const { fresh: review, ...pending } = useAnswer(ask, [rules, secret, guesses]);
  if (!review) return <Pending {...pending}>Weighing each guess…</Pending>;
  const [result, ...lines] = headlines(review);
  return (
    <>
      <section class="review-summary stack gap-2 centred">
        <h2 class="title">{result}</h2>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
        <Scores {...review} />
      </section>
      <ol class="review-turns stack gap-2" style={{ "--length": secret.length }}>
        {review.turns.map((turn, at) => (
          <TurnCard key={at} turn={turn} />
        ))}
      </ol>
      <p class="muted small">
        Skill judges the choice alone: 100 is the best guess that we found. Luck judges the reply:
        50 is average.
        {review.rules.hard && " This game is judged in hard mode."}
        {review.unlikely && ` ${secret} is an unlikely secret, so it was hard to aim for.`}
      </p>
      <div class="actions">
        <Button href={defineHref(secret, languageOf(rules.language))}>Define {secret}</Button>
        <Button href={`#/${rules.game}/review`}>Review another</Button>
      </div>
    </>
  );
}

/** A turn's tiles, which open to show its figures and pictures. */
function TurnCard({ turn }: { turn: TurnReview }) {
  const [isOpen, setOpen] = useState(false);
  const { played, best, before, left } = turn;
  return (
    <li>
      <details class="card" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <TurnRow turn={{ guess: played.word, reply: played.reply }} hideNote>
            <span class="review-count muted small number">
              {left.length ? `${withCommas(left.length)} left` : "Solved"}
            </span>
            <Icon name="down" />
          </TurnRow>
        </summary>
        {isOpen && (
          <div class="stack">
            <p>{remarkOn(turn)}</p>
            {before > 1 && (
              <>
                <Scores {...turn} />
                <div class="halves">
                  <Split title="Yours" choice={played} />
                  <Split title="Best" choice={best} />
                </div>
                <p class="muted small">
                  Each box holds the words, out of {withCommas(before)}, that give one reply. The
                  solid box holds the secret. Many small boxes are best.
                </p>
              </>
            )}
            {left.length > 0 && before > 1 && (
              <details class="more">
                <summary>{plural(left.length, "word")} left after this</summary>
                <WordList words={left} first={23} />
              </details>
            )}
          </div>
        )}
      </details>
    </li>
  );
}

export function Scores({ skill, luck }: { skill: number; luck: number }) {
  const label = (name: string, score: number) => (
    <span class="stack gap-1" data-score={name}>
      {name} <Meter share={score / 100} />
    </span>
  );
  return (
    <Figures
      items={[
        [label("Skill", skill), skill],
        [label("Luck", luck), luck],
      ]}
    />
  );
}
