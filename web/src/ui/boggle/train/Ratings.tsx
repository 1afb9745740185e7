import { DAY, isRecalled, RATINGS, type Rating, schedule } from "../../../engine/training/card";
import type { Turn } from "../../../engine/training/sitting";
import { Button } from "../../kit/Button";
import { classes } from "../../kit/text";

export const MEANINGS: Record<Rating, [name: string, meaning: string]> = {
  0: ["Blank", "You recalled under a quarter of the words, and some look new to you."],
  1: ["Miss", "You missed some, but you know them now that you see them."],
  2: ["Close", "You had most of them, about four in five, and the rest are familiar."],
  3: ["Hard", "You had them all, but slowly, or with the hint, or with a wrong word too."],
  4: ["Good", "You had them all after a moment’s thought. This is the usual pass."],
  5: ["Easy", "You saw them all at once, and knew that there were no more."],
};

interface Props {
  turn: Turn;
  suggested: Rating | undefined;
  onRate: (rating: Rating) => void;
  onRetire: () => void;
}

export function Ratings({ turn, suggested, onRate, onRetire }: Props) {
  return (
    <fieldset class="train-ratings">
      <legend class="visually-hidden">Your rating</legend>
      <p class="spread small muted">
        {suggested === undefined
          ? "How did you do?"
          : `Suggested: ${suggested}, ${MEANINGS[suggested][0]}`}
        <Button kind="quiet" title="Never show this card again" onClick={onRetire}>
          I know {turn.words.length > 1 ? "these" : "this"}
        </Button>
      </p>
      {RATINGS.map((rating) => (
        <button
          key={rating}
          type="button"
          class={classes(
            "button",
            !isRecalled(rating) && "danger",
            rating === suggested && "chosen",
          )}
          title={MEANINGS[rating][1]}
          onClick={() => onRate(rating)}
        >
          <b>{rating}</b> <span>{MEANINGS[rating][0]}</span> <small>{outlook(turn, rating)}</small>
        </button>
      ))}
    </fieldset>
  );
}

/** When the card would come back. */
function outlook({ card, kind }: Turn, rating: Rating): string {
  if (!isRecalled(rating)) return "again";
  const now = Date.now();
  const days = ((kind === "repeat" ? card : schedule(card, rating, now)).due - now) / DAY;
  if (days < 60) return `${Math.max(1, Math.round(days))} d`;
  return days < 730 ? `${Math.round(days / 30.4)} mo` : `${Math.round(days / 365)} y`;
}
