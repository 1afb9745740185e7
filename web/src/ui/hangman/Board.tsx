import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import {
  isMyTurn,
  isOver,
  isWon,
  LOCK_MS,
  type Match,
  positionOf,
} from "../../engine/hangman/match";
import { letterCount, secretOf } from "../../engine/hangman/pattern";
import { Button } from "../kit/Button";
import { Keyboard } from "../kit/Keyboard";
import { useEnter, useKeys } from "../kit/keys";
import { classes, plural } from "../kit/text";
import { useSecondsLeft } from "../kit/useSecondsLeft";
import { DraftKeyboard, DraftSlots, marksFor } from "./letters";
import { Scene } from "./Scene";
import { Slots } from "./Slots";

interface Props {
  match: Match;
  /** Who set the secret, if it was not dealt. */
  from?: string;
  /** Takes a letter, or the whole secret. */
  onGuess: (guess: string) => void;
  help?: ComponentChildren;
  /** More buttons. */
  children?: ComponentChildren;
  /** Takes the keyboard's place once the round is over. */
  ending: ComponentChildren;
}

/** A round, alone or with a friend. Key it by the round. */
export function Board({ match, from, onGuess, help, children, ending }: Props) {
  const { round, language } = match;
  /** The letters typed into the blanks, while the player is guessing the whole word. */
  const [typed, setTyped] = useState<string>();
  const { pattern, guesses, lives, evil } = round;
  const notes = positionOf(round);
  const [over, mine] = [isOver(round), isMyTurn(match)];
  const wait = useSecondsLeft(round.unlocks);
  const canSpell = mine && !wait && typed === undefined;
  useEnter(canSpell ? () => setTyped("") : undefined);
  useKeys((event) => void (event.key === "Escape" && setTyped(undefined)));
  const guessWord = (word: string) => {
    onGuess(secretOf(word));
    setTyped(undefined);
  };
  const endTone = (place: number) =>
    isWon(round) ? "won" : guesses.includes(pattern.charAt(place)) ? undefined : "unfound";
  return (
    <>
      <Scene
        lives={lives}
        missed={notes.missed}
        wrongWords={notes.wrongWords}
        freed={isWon(round)}
        evil={evil}
        corner={!over && help}
      >
        {typed === undefined ? (
          <Slots pattern={pattern} tone={over ? endTone : undefined} />
        ) : (
          <DraftSlots notes={notes} typed={typed} />
        )}
      </Scene>
      <div class="guess-dock hang-dock">
        {over ? (
          ending
        ) : (
          <>
            <div class="prompt">
              <Prompt match={match} from={from} spelling={typed !== undefined} />
              {typed === undefined && children}
              {typed === undefined ? (
                <WordButton wait={wait} disabled={!canSpell} onClick={() => setTyped("")} />
              ) : (
                <Button onClick={() => setTyped(undefined)}>Cancel</Button>
              )}
            </div>
            {typed === undefined ? (
              <Keyboard
                language={language}
                marks={marksFor(notes)}
                disabled={!mine}
                onLetter={onGuess}
              />
            ) : (
              <DraftKeyboard
                language={language}
                notes={notes}
                typed={typed}
                onType={setTyped}
                onWord={guessWord}
              />
            )}
          </>
        )}
      </div>
    </>
  );
}

function Prompt(props: Pick<Props, "match" | "from"> & { spelling: boolean }) {
  const { match, from, spelling } = props;
  const cost = match.seat ? "It costs no life" : "A wrong one costs a life";
  const mine = isMyTurn(match);
  const turn = !match.seat ? "Pick a letter" : mine ? "Your turn" : "Friend’s turn";
  return (
    <p role="status">
      <strong class={classes(match.seat && "hang-turn", mine && "mine")}>
        {spelling ? "Fill in the blanks" : turn}
      </strong>
      <span class="field-hint">{spelling ? cost : (!match.round.last && from) || news(match)}</span>
    </p>
  );
}

function news({ seat, offline, round: { last, pattern } }: Match): string {
  if (offline) return offline === "us" ? "Reconnecting…" : "They are offline";
  if (!last) return plural(letterCount(pattern), "letter");
  const isTheirs = seat !== undefined && last.by !== seat;
  if (last.kind === "word") return isTheirs ? `They tried ${last.guess}` : `Not ${last.guess}`;
  if (isTheirs) return `They ${last.right ? "found" : "missed with"} ${last.guess}`;
  return last.right ? `Yes, ${last.guess} is there` : `No ${last.guess}`;
}

function WordButton(props: { wait: number; disabled: boolean; onClick: () => void }) {
  const { wait, disabled, onClick } = props;
  const press = (event: MouseEvent) => {
    (event.currentTarget as HTMLElement).blur(); // so that Enter sends the word
    onClick();
  };
  return (
    <Button
      class={classes("hang-word-button number", wait > 0 && "locked")}
      style={{ "--left": (1000 * wait) / LOCK_MS }}
      disabled={disabled}
      onClick={press}
    >
      {wait ? `Wait ${wait} s` : "Guess word"}
    </Button>
  );
}
