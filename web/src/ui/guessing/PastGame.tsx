import type { Rules } from "../../engine/guessing/turns";
import { Button } from "../kit/Button";
import type { PastProps } from "../kit/Record";
import { PastRow } from "../kit/Record";
import { reviewHref } from "./captions";

export function PastGame(props: PastProps<Rules["game"]>) {
  const { game, won, guesses, details } = props.result;

  return (
    <PastRow {...props} outcome={won ? `Won in ${guesses}` : "Lost"}>
      {details && details.guesses.length > 0 && (
        <Button
          kind="quiet"
          href={reviewHref({ game, hard: details.hard }, details.secret, details.guesses)}
        >
          Review<span class="visually-hidden"> {details.secret}</span>
        </Button>
      )}
    </PastRow>
  );
}
