import { RATINGS } from "../../../engine/training/card";
import { Terms } from "../../kit/Figures";
import { Sheet } from "../../kit/Sheet";
import { MEANINGS } from "./Ratings";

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
