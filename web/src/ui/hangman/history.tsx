import { type Result, saveResult } from "../../storage/results";
import { WordLink } from "../kit/WordLink";
import { isSecret } from "./notes";

/** What a finished game's `Result` holds besides its outcome, where `guesses` counts the misses. */
interface Details {
  version: 1;
  /** Unknown if the player stumped the computer and never told it the word. */
  secret?: string;
  /** In "mine" the computer guessed: the misses are its own, and the player won if it lost. */
  mode: "alone" | "friend" | "mine";
  lives: number;
  evil?: boolean;
}

export function recordGame(
  id: string,
  won: boolean,
  misses: number,
  game: Omit<Details, "version">,
) {
  const details = { version: 1, ...game };
  return saveResult({ game: "hangman", id, finished: Date.now(), won, guesses: misses, details });
}

const detailsOf = (result: Result) => (result.details ?? {}) as Partial<Details>;

/** Streaks and the distribution are about the player's own guessing. */
export const wasGuessing = (result: Result): boolean => detailsOf(result).mode !== "mine";

export const missesText = (misses: number): string =>
  `${misses || "no"} ${misses === 1 ? "miss" : "misses"}`;

/** A row in a list of finished games. */
export function PastGame({ result }: { result: Result }) {
  const { secret, mode, evil } = detailsOf(result);
  const day = new Date(result.finished).toLocaleDateString([], { day: "numeric", month: "short" });
  const outcomes = wasGuessing(result)
    ? ["Lost", `Won, ${missesText(result.guesses)}`]
    : ["It guessed yours", "You stumped it"];
  const notes = [outcomes[Number(result.won)], mode === "friend" && "friend", evil && "evil", day];
  return (
    <>
      {isSecret(secret) && <WordLink word={secret} class="past-word" />}
      <span class="past-outcome muted small">{notes.filter(Boolean).join(" · ")}</span>
    </>
  );
}
