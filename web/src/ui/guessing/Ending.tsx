import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../kit/Button";
import { Icon } from "../kit/Icon";
import { isOnControl, useKeys } from "../kit/keys";
import { WordLink } from "../kit/WordLink";
import type { Rules } from "./calls";
import { reviewHref } from "./turns";

interface Props {
  title: string;
  rules: Rules;
  secret: string;
  guesses: string[];
  onShare: () => void;
  onAgain: () => void;
  children?: ComponentChildren;
}

const READING_MS = 1000; // so that a second Enter after the last guess does not skip the result

/** What takes the keyboard's place when a game is over. */
export function Ending({ title, rules, secret, guesses, onShare, onAgain, children }: Props) {
  const [shownAt] = useState(() => performance.now());
  useKeys((event) => {
    const isRead = event.timeStamp > shownAt + READING_MS;
    const isAgain = event.key === "Enter" && isRead && !event.repeat && !isOnControl(event);
    if (isAgain) onAgain();
    return isAgain;
  });
  return (
    <section class="ending">
      <div class="ending-head" role="alert">
        <h2>{title}</h2>
        <WordLink word={secret} class="chip">
          {secret}
          <Icon name="book" />
          <span class="visually-hidden">, the secret: define it</span>
        </WordLink>
      </div>
      {children}
      <div class="guess-actions">
        <Button onClick={onShare}>Share</Button>
        {guesses.length > 0 && <Button href={reviewHref(rules, secret, guesses)}>Review</Button>}
        <Button kind="primary" onClick={onAgain}>
          New game
        </Button>
      </div>
    </section>
  );
}
