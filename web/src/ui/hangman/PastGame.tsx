import type { Result } from "../../storage/schema";
import type { PastProps } from "../kit/Record";
import { PastRow } from "../kit/Record";

/** Streaks and the distribution are about the player's own guessing. */
export const wasGuessing = ({ details }: Result<"hangman">): boolean => details?.mode !== "mine";

export const missesText = (misses: number): string =>
  `${misses || "no"} ${misses === 1 ? "miss" : "misses"}`;

export function PastGame(props: PastProps<"hangman">) {
  const { result } = props;
  const { mode, evil } = result.details ?? {};
  const outcomes = wasGuessing(result)
    ? ["Lost", `Won, ${missesText(result.guesses)}`]
    : ["It guessed yours", "You stumped it"];
  const notes = [outcomes[Number(result.won)], mode === "friend" && "friend", evil && "evil"];

  return <PastRow {...props} outcome={notes.filter(Boolean).join(" · ")} />;
}
