import { isFound, turnsIn } from "../../engine/guessing/progress";
import { type Duel, JOTTO, playerWon } from "../../engine/jotto/duel";
import { GuessingEnding } from "../guessing/GuessingEnding";
import { linkTo, share } from "../kit/share";

export function Outcome({ duel, onAgain }: { duel: Duel; onAgain: () => void }) {
  const { secret, guesses, theirs, computer } = duel;
  const rival = `the ${duel.strength} computer`;
  const yours = isFound(duel) ? `found its word in ${guesses.length}` : "gave up";
  const its = computer === "found" ? ` It found yours in ${theirs.length}.` : "";
  const jots = turnsIn(duel)
    .map(({ reply }) => reply)
    .join(" ");
  const result = `Anadrome Jotto: I ${playerWon(duel) ? "beat" : "lost to"} ${rival}.\n${jots}`;
  return (
    <GuessingEnding
      title={playerWon(duel) ? "You win!" : "The computer wins"}
      rules={JOTTO}
      secret={secret}
      guesses={guesses}
      onShare={() => share(result, linkTo("#/jotto"))}
      onAgain={onAgain}
      note={`You ${yours}.${its}`}
    />
  );
}
