import type { Result } from "../../storage/schema";
import { PastRow } from "../kit/Record";

/** Streaks and the distribution are about the player's own guessing. */
export const wasGuessing = ({ details }: Result<"hangman">): boolean => details?.mode !== "mine";

export const missesText = (misses: number): string =>
  `${misses || "no"} ${misses === 1 ? "miss" : "misses"}`;

export function PastGame({ result, isCounted }: { result: Result<"hangman">; isCounted: boolean }) {
  const { mode, evil } = result.details ?? {};
  const outcomes = wasGuessing(result)
    ? ["Lost", `Won, ${missesText(result.guesses)}`]
    : ["It guessed yours", "You stumped it"];
  const notes = [outcomes[Number(result.won)], mode === "friend" && "friend", evil && "evil"];
  if (wasGuessing(result) && !isCounted) notes.push("a replay: not counted");
  return <PastRow result={result} outcome={notes.filter(Boolean).join(" · ")} />;
}
