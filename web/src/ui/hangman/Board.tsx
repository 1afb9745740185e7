import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { isOver, isWon, positionOf, type Round } from "../../engine/hangman/match";
import { letterCount } from "../../engine/hangman/pattern";
import { Button } from "../kit/Button";
import { Keyboard } from "../kit/Keyboard";
import { useEnter, useKeys } from "../kit/keys";
import { classes, plural } from "../kit/text";
import { useSecondsLeft } from "../kit/useSecondsLeft";
import { marksFor, spelling } from "./letters";
import { Scene } from "./Scene";

interface Props {
  round: Round;
  /** In a game with a friend: whose turn it is, and when a word may be guessed again. */
  friend?: { isMyTurn: boolean; unlocks: number };
  /** What to say in place of the reply to the player's last guess. */
  news?: string;
  /** Takes a letter, or the whole secret. */
  onGuess: (guess: string) => void;
  help?: ComponentChildren;
  /** More buttons. */
  children?: ComponentChildren;
  /** Takes the keyboard's place once the round is over. */
  ending: ComponentChildren;
}

/** A round, alone or with a friend. Key it by the round. */
export function Board({ round, friend, news, onGuess, help, children, ending }: Props) {
  /** The letters typed into the blanks, while the player is guessing the whole word. */
  const [typed, setTyped] = useState<string>();
  const { pattern, guesses, lives, evil } = round;
  const position = positionOf(round);
  const isMyTurn = !isOver(round) && (friend?.isMyTurn ?? true);
  const wait = useSecondsLeft(friend?.unlocks ?? 0);
  const canSpell = isMyTurn && !wait && typed === undefined;
  const stopSpelling = () => setTyped(undefined);
  useEnter(canSpell ? () => setTyped("") : undefined);
  useKeys((event) => void (event.key === "Escape" && stopSpelling()));

  const scene = { ...position, lives, evil };
  if (isOver(round)) {
    const tone = (place: number) =>
      isWon(round) ? "won" : guesses.includes(pattern.charAt(place)) ? undefined : "unfound";
    return (
      <Scene {...scene} word={{ pattern, tone }} freed={isWon(round)}>
        {ending}
      </Scene>
    );
  }
  const status = (title: string, detail: string) => (
    <p role="status">
      <strong class={classes(friend && "hang-turn", isMyTurn && "mine")}>{title}</strong>
      <span class="field-hint">{detail}</span>
    </p>
  );
  if (typed !== undefined) {
    const { word, keys } = spelling(position, typed, setTyped, (guess) => {
      onGuess(guess);
      stopSpelling();
    });
    return (
      <Scene {...scene} word={word} corner={help}>
        <div class="prompt">
          {status("Fill in the blanks", friend ? "It costs no life" : "A wrong one costs a life")}
          <Button onClick={stopSpelling}>Cancel</Button>
        </div>
        <Keyboard {...keys} />
      </Scene>
    );
  }
  const turn = !friend ? "Pick a letter" : isMyTurn ? "Your turn" : "Friend’s turn";
  const spell = (event: MouseEvent) => {
    (event.currentTarget as HTMLElement).blur(); // so that Enter sends the word
    setTyped("");
  };
  return (
    <Scene {...scene} word={{ pattern }} corner={help}>
      <div class="prompt">
        {status(turn, news ?? lastReply(round))}
        {children}
        <Button class="hang-word-button number" disabled={!canSpell} onClick={spell}>
          {wait ? `Wait ${wait} s` : "Guess word"}
        </Button>
      </div>
      <Keyboard marks={marksFor(position)} disabled={!isMyTurn} onLetter={onGuess} />
    </Scene>
  );
}

function lastReply({ last, pattern }: Round): string {
  if (!last) return plural(letterCount(pattern), "letter");
  if (last.guess.length > 1) return `Not ${last.guess}`;
  return last.right ? `Yes, ${last.guess} is there` : `No ${last.guess}`;
}
