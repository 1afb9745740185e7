import { isWon, type Round } from "../../engine/hangman/match";
import { secretOf } from "../../engine/hangman/pattern";
import type { Language } from "../../engine/words/language";
import { Ending, type EndingProps } from "../kit/Ending";
import { missesText, plural } from "../kit/text";
import { useAsync } from "../kit/useAsync";
import { coach } from "./coach";

interface Props extends Omit<EndingProps, "title"> {
  round: Round;
  language: Language;
  hints?: number;
  /** Where a shared result links to. */
  link: string;
}

/** The end of a round, beside how the computer does on the same word. */
export function RoundEnding({ round, language, hints = 0, link, ...ending }: Props) {
  const { lives, misses, evil } = round;
  const secret = secretOf(round.pattern);
  const par = useAsync(
    async () => (await coach(language))("play", secret, lives + misses),
    [secret],
  ).value;
  const win = misses ? `Solved with ${missesText(misses)}` : "Flawless";
  const result = isWon(round) ? win : round.gaveUp ? "Given up" : "Out of lives";
  const help = `${isWon(round) && misses ? " and" : ", with"} ${plural(hints, "hint")}`;
  const title = hints ? result + help : result;
  const note = par?.won
    ? `The computer would find it with ${missesText(par.misses)}.`
    : "It beats the computer.";
  const guesses = round.tries?.filter((guess) => guess !== secret);
  const squares = (guesses ?? [...round.guesses]).map((guess) =>
    guess.length > 1 ? "❌" : secret.includes(guess) ? "🟩" : "⬛",
  );
  const summary = `${evil ? "Evil " : ""}Hangman: ${title.toLowerCase()}\n${squares.join("")}`;
  const shared = { text: summary, hash: link };
  return <Ending title={title} secret={secret} note={par && note} shared={shared} {...ending} />;
}
