import { guessesOf } from "../../engine/guessing/turns";
import { type Duel, JOTTO, playerWon } from "../../engine/jotto/duel";
import { GuessingEnding } from "../guessing/GuessingEnding";
import { linkTo, share } from "../kit/share";

export function Outcome(props: { duel: Duel; secret: string; onAgain: () => void }) {
  const { duel, secret, onAgain } = props;
  const { turns, theirs, won, computer } = duel;
  const rival = `the ${duel.strength} computer`;
  const yours = won ? `found its word in ${turns.length}` : "gave up";
  const its = computer === "found" ? ` It found yours in ${theirs.length}.` : "";
  const jots = turns.map(({ reply }) => reply).join(" ");
  const result = `Anadrome Jotto: I ${playerWon(duel) ? "beat" : "lost to"} ${rival}.\n${jots}`;
  return (
    <GuessingEnding
      title={playerWon(duel) ? "You win!" : "The computer wins"}
      rules={JOTTO}
      secret={secret}
      guesses={guessesOf(turns)}
      onShare={() => share(result, linkTo("#/jotto"))}
      onAgain={onAgain}
      note={`You ${yours}.${its}`}
    />
  );
}
