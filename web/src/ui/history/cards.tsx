/** The card of one game in History. Each says what kind of game it is, when, and how it stands. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type GameRecord, outcomeOf, type WordGame } from "../../engine/games";
import { isPhrase } from "../../engine/hangman/pattern";
import { languageOf } from "../../engine/words/language";
import { deleteGame } from "../../storage/games";
import { Button } from "../kit/Button";
import { Icon } from "../kit/Icon";
import { loadCounted } from "../kit/Record";
import { capitalised, classes, withHints } from "../kit/text";
import { isOffered, toast } from "../kit/toast";
import { useAsync } from "../kit/useAsync";
import { WordLink } from "../kit/WordLink";
import { kindOf, resumeHref, reviewOf, standingOf, whenOf } from "./captions";
import "./history.css";

interface Props {
  game: GameRecord;
  /** The score, the result or what is left, beside the game's name. */
  standing: ComponentChildren;
  /** A few words under that. */
  note?: string;
  isUnfinished: boolean;
  meter?: ComponentChildren;
  startsOpen?: boolean;
  /** What a tap shows. */
  children: ComponentChildren;
}

export function Card({ game, standing, note, isUnfinished, meter, startsOpen, children }: Props) {
  const [isOpen, setOpen] = useState(!!startsOpen);
  const name = capitalised(game.game);
  return (
    <article class={classes("game-card card", isUnfinished && "unfinished")}>
      <h2>
        <button
          type="button"
          class="game-head"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <span class="game-die" aria-hidden="true" data-initial={name.charAt(0)} />
          <span class="game-line spread small">
            <span>
              <b>{name}</b>
              {kindOf(game)}
            </span>
            <span class="number">{standing}</span>
          </span>
          <span class="game-line spread small muted">
            <span>
              {whenOf(game)} {outcomeOf(game).isAided && <span class="badge">Assisted</span>}
            </span>
            <span class="game-note">{note}</span>
          </span>
          <Icon name="down" />
          {meter}
        </button>
      </h2>
      {isOpen && children}
    </article>
  );
}

/** Each brings back one of the games that the notice on show is about. */
let undos: (() => void)[] = [];

function undoAll(): void {
  for (const undo of undos) undo();
}

export function DeleteButton({ game }: { game: GameRecord }) {
  function remove() {
    undos = [...(isOffered(undoAll) ? undos : []), deleteGame(game)];
    const games = undos.length > 1 ? `${undos.length} games` : "Game";
    toast(`${games} deleted`, { label: "Undo", run: undoAll });
  }
  return (
    <Button icon="close" onClick={remove}>
      Delete
    </Button>
  );
}

/** A game of Wordle, Jotto or Hangman. */
export function WordGameCard({ game }: { game: WordGame }) {
  const { isFinished } = outcomeOf(game);
  const [resume, review] = [resumeHref(game), reviewOf(game)];
  return (
    <Card
      game={game}
      standing={standingOf(game)}
      note={isFinished ? withHints(Object(game)) : "Unfinished"}
      isUnfinished={!isFinished}
    >
      <div class="breakdown facts">
        <p class="small muted">{isFinished && <Secret game={game} />}</p>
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

function Secret({ game }: { game: WordGame }) {
  const { puzzle, kind } = outcomeOf(game);
  const { value: counted } = useAsync(() => loadCounted(game.game), []);
  const language = languageOf(Object(game).language);
  const isReplay = kind !== "mine" && counted?.every(({ key }) => key !== game.key);
  return (
    <>
      {puzzle && [
        "It was ",
        isPhrase(puzzle) ? puzzle : <WordLink key="" word={puzzle} language={language} />,
        ". ",
      ]}
      {isReplay && "This was a replay, so your record does not count it."}
    </>
  );
}
