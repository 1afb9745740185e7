import { type Result, saveResult } from "../../storage/results";
import { Button } from "../kit/Button";
import { WordLink } from "../kit/WordLink";
import type { Rules } from "./calls";
import { isWord, reviewHref } from "./turns";

/** What a finished game's `Result` holds besides its outcome. */
interface Details {
  secret: string;
  guesses: string[];
  hard?: boolean;
  /** The date of a daily Wordle. */
  day?: string;
  /** Who the player met at Jotto. */
  strength?: string;
}

export function recordGame(
  game: Rules["game"],
  id: string,
  won: boolean,
  details: Details,
): Promise<void> {
  const guesses = details.guesses.length;
  const finished = Date.now();
  return saveResult({ game, id, finished, won, guesses, details });
}

/** A row in a list of finished games. */
export function PastGame({ game, result }: { game: Rules["game"]; result: Result }) {
  const { secret, guesses, hard } = (result.details ?? {}) as Partial<Details>;
  const words = Array.isArray(guesses) ? guesses.filter(isWord) : [];
  const day = new Date(result.finished).toLocaleDateString([], { day: "numeric", month: "short" });
  return (
    <>
      {isWord(secret) && <WordLink word={secret} class="past-word" />}
      <span class="past-outcome muted small">
        {result.won ? `Won in ${result.guesses}` : "Lost"} · {day}
      </span>
      {isWord(secret) && words.length > 0 && (
        <Button kind="quiet" href={reviewHref({ game, hard }, secret, words)}>
          Review<span class="visually-hidden"> {secret}</span>
        </Button>
      )}
    </>
  );
}
