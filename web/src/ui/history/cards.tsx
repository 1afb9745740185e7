/** The card of one game in History. Each says what kind of game it is, when, and how it stands. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type GameRecord, outcomeOf, type WordGame } from "../../engine/games";
import { isPhrase } from "../../engine/hangman/pattern";
import { deleteGame } from "../../storage/games";
import { Button } from "../kit/Button";
import { Icon } from "../kit/Icon";
import { toast } from "../kit/toast";
import { WordLink } from "../kit/WordLink";
import { kindOf, resumeHref, reviewOf, standingOf, whenOf } from "./captions";
import "./history.css";

interface Props {
  game: GameRecord;
  /** How the game stands, at the right. */
  standing: ComponentChildren;
  /** A word or two, such as "Assisted". */
  badges?: (string | false)[];
  meter?: ComponentChildren;
  startsOpen?: boolean;
  /** What a tap shows. */
  children: ComponentChildren;
}

export function Card({ game, standing, badges = [], meter, startsOpen, children }: Props) {
  const [isOpen, setOpen] = useState(!!startsOpen);
  return (
    <article class="game-card">
      <h2>
        <button
          type="button"
          class="game-head"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <span>
            <b>{kindOf(game)}</b>
            <span class="field-hint">
              {whenOf(game)}
              {badges.map(
                (badge) =>
                  badge && [
                    " ",
                    <span key={badge} class="badge">
                      {badge}
                    </span>,
                  ],
              )}
            </span>
          </span>
          <span class="number">{standing}</span>
          <Icon name="down" />
          {meter}
        </button>
      </h2>
      {isOpen && children}
    </article>
  );
}

export function DeleteButton({ game }: { game: GameRecord }) {
  const remove = () => toast("Game deleted", { label: "Undo", run: deleteGame(game) });
  return (
    <Button icon="close" onClick={remove}>
      Delete
    </Button>
  );
}

/** A game of Wordle, Jotto or Hangman. */
export function WordGameCard({ game }: { game: WordGame }) {
  const { isFinished, puzzle } = outcomeOf(game);
  const [resume, review] = [resumeHref(game), reviewOf(game)];
  const secret = isFinished && puzzle;
  return (
    <Card game={game} standing={standingOf(game)} badges={[!isFinished && "Unfinished"]}>
      <div class="breakdown facts">
        <p class="small muted">
          {secret && ["It was ", isPhrase(secret) ? secret : <WordLink key="" word={secret} />]}
        </p>
        <div class="row">
          {resume && (
            <Button icon="play" href={resume}>
              Resume
            </Button>
          )}
          {review && (
            <Button icon="chart" href={review}>
              Review
            </Button>
          )}
          <DeleteButton game={game} />
        </div>
      </div>
    </Card>
  );
}
