import { DAY, isRecalled, RATINGS, type Rating, schedule } from "../../../engine/training/card";
import type { Turn } from "../../../engine/training/sitting";
import { Button } from "../../kit/Button";
import { Terms } from "../../kit/Figures";
import { Sheet } from "../../kit/Sheet";
import { classes } from "../../kit/text";

const MEANINGS: Record<Rating, [name: string, meaning: string]> = {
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

const KEYS = {
  Space: "Show the answer, or take the suggested rating",
  "0–5": "Rate the card",
  H: "Show how many words. Holding the counts does too",
  K: "I know these: never show this card again",
  U: "Undo the last rating",
  T: "Type answers, or stop",
  Esc: "Leave the typing box, to use these keys",
  R: "Review the troublesome cards",
  G: "This guide",
};

const keys = Object.entries(KEYS).map(
  ([key, effect]) => [<kbd key="">{key}</kbd>, effect] as const,
);
const ratings = RATINGS.toReversed().map((rating) => {
  const [name, meaning] = MEANINGS[rating];
  return [<b key="">{`${rating} ${name}`}</b>, meaning] as const;
});

export function Guide({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title="Ratings and keys" onClose={onClose}>
      <p class="small muted">
        New cards come in order of the points that you probably miss in an average game, under your{" "}
        <a href="#/settings">dice, minimum and lexicon</a>. Rate a card 3 or more and it waits
        longer each time. Below that, it returns in a few cards and again tomorrow. In an answer, a
        bracket ties two anadromes: each is the other spelt backwards.
      </p>
      <Terms class="keys stack gap-2 small" items={ratings} />
      <h3 class="caption">Keys</h3>
      <Terms class="keys stack gap-2 small" items={keys} />
    </Sheet>
  );
}
