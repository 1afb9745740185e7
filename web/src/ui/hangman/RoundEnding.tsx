import type { ComponentProps } from "preact";
import { isWon, type Round } from "../../engine/hangman/match";
import { secretOf } from "../../engine/hangman/pattern";
import { Ending } from "../kit/Ending";
import { missesText } from "../kit/text";
import { useAsync } from "../kit/useAsync";
import { askToPlay } from "./coach";

interface Props extends Omit<ComponentProps<typeof Ending>, "title"> {
  round: Round;
  /** Where a shared result links to. */
  link: string;
}

/** The end of a round, beside how the computer does on the same word. */
export function RoundEnding({ round, link, ...ending }: Props) {
  const { lives, misses, evil } = round;
  const secret = secretOf(round.pattern);
  const par = useAsync(() => askToPlay(secret, lives + misses), [secret]).value;
  const win = misses ? `Solved with ${missesText(misses)}` : "Flawless";
  const title = isWon(round) ? win : round.gaveUp ? "Given up" : "Out of lives";
  const note = par?.won
    ? `The computer would find it with ${missesText(par.misses)}.`
    : "It beats the computer.";
  const squares = [...round.guesses].map((letter) => (secret.includes(letter) ? "🟩" : "⬛"));
  const summary = `${evil ? "Evil " : ""}Hangman: ${title.toLowerCase()}\n${squares.join("")}`;
  const shared = { text: summary, hash: link };
  return <Ending title={title} secret={secret} note={par && note} shared={shared} {...ending} />;
}
