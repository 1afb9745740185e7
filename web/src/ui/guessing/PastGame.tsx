import type { Rules } from "../../engine/guessing/turns";
import type { Result } from "../../storage/schema";
import { Button } from "../kit/Button";
import { PastRow } from "../kit/Record";
import { reviewHref } from "./captions";

export function PastGame({
  result,
  isReplay,
}: {
  result: Result<Rules["game"]>;
  isReplay?: boolean;
}) {
  const { game, won, details } = result;
  const outcome = won ? `Won in ${result.guesses}` : "Lost";
  return (
    <PastRow result={result} outcome={isReplay ? `${outcome}, a replay: not counted` : outcome}>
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
