import { JotPicker } from "../guessing/Jots";
import { LetterTiles } from "../guessing/Tiles";
import { Button } from "../kit/Button";
import { plural } from "../kit/text";

interface Props {
  /** The reply to the player's last guess, repeated here where they are looking. */
  news: string;
  guess: string;
  remaining: number;
  onAnswer: (jots: number, found: boolean) => void;
}

/** The computer's guess, for the player to count. */
export function Question({ news, guess, remaining, onAnswer }: Props) {
  return (
    <div class="jotto-question">
      <p role="status" class="guess-status">
        <b>{news}</b> With {plural(remaining, "word")} left, it guesses
        <span class="visually-hidden"> {guess}</span>
      </p>
      <LetterTiles word={guess} />
      <p class="guess-status">How many letters match your word?</p>
      <JotPicker guess={guess} onPick={(jots) => onAnswer(jots, false)} />
      <Button kind="quiet" onClick={() => onAnswer(guess.length, true)}>
        That is my word
      </Button>
    </div>
  );
}
