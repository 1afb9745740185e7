import { isFound, turnsIn } from "../../engine/guessing/progress";
import { type Duel, playerWon } from "../../engine/jotto/duel";
import { reviewOf } from "../history/captions";
import { Ending } from "../kit/Ending";
import { withHints } from "../kit/text";

export function DuelEnding({ duel, onAgain }: { duel: Duel; onAgain: () => void }) {
  const { secret, guesses, theirs, computer } = duel;
  const hints = withHints(duel) && `, ${withHints(duel)}`;
  const rival = `the ${duel.strength} computer${hints}`;
  const yours = isFound(duel) ? `found its word in ${guesses.length}` : "gave up";
  const its = computer === "found" ? ` It found yours in ${theirs.length}.` : "";
  const jots = turnsIn(duel)
    .map(({ reply }) => reply)
    .join(" ");
  const result = `Anadrome Jotto: I ${playerWon(duel) ? "beat" : "lost to"} ${rival}.\n${jots}`;
  return (
    <Ending
      title={playerWon(duel) ? "You win!" : "The computer wins"}
      secret={secret}
      shared={{ text: result, hash: "#/jotto" }}
      review={reviewOf(duel)}
      onAgain={onAgain}
      note={`You ${yours}${hints}.${its}`}
    />
  );
}
