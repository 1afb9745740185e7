import type { ComponentProps } from "preact";
import type { Rules } from "../../engine/guessing/turns";
import { Button } from "../kit/Button";
import { Ending } from "../kit/Ending";
import { reviewHref } from "./captions";

interface Props extends ComponentProps<typeof Ending> {
  rules: Rules;
  secret: string;
  guesses: string[];
  onShare: () => void;
}

/** The end of a game of Wordle or Jotto, which leads to its review. */
export function GuessingEnding({ rules, guesses, onShare, ...ending }: Props) {
  return (
    <Ending {...ending}>
      <Button onClick={onShare}>Share</Button>
      {guesses.length > 0 && (
        <Button href={reviewHref(rules, ending.secret, guesses)}>Review</Button>
      )}
    </Ending>
  );
}
