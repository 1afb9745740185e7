import type { Round } from "../../engine/hangman/match";
import { askSolution } from "../../network/hangman";
import { Button } from "../kit/Button";
import { Ending } from "../kit/Ending";
import { linkTo, share } from "../kit/share";
import { useAsync } from "../kit/useAsync";
import { missesText } from "./PastGame";

interface Props {
  round: Round;
  again: string;
  onAgain: () => void;
}

/** The end of a round on the server, beside how the computer does on the same word. */
export function RoundEnding({ round, again, onAgain }: Props) {
  const { pattern: secret, lives, misses, evil } = round;
  const par = useAsync((signal) => askSolution(secret, lives + misses, signal), [secret]).value;
  const title =
    lives === 0 ? "Out of lives" : misses ? `Solved with ${missesText(misses)}` : "Flawless";
  const note = par?.won
    ? `The computer finds it with ${missesText(par.misses)}.`
    : "It beats the computer.";
  const squares = [...round.guesses].map((letter) => (secret.includes(letter) ? "🟩" : "⬛"));
  const summary = `${evil ? "Evil " : ""}Hangman: ${title.toLowerCase()}\n${squares.join("")}`;
  return (
    <Ending title={title} secret={secret} note={par && note} again={again} onAgain={onAgain}>
      <Button onClick={() => share(summary, linkTo("#/hangman"))}>Share</Button>
    </Ending>
  );
}
