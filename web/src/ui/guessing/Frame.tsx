import type { ComponentChildren } from "preact";
import {
  type Rules,
  type Variant,
  variantName,
  variantOf,
  wordsIn,
} from "../../engine/guessing/variants";
import { chosenLexicon } from "../../storage/lexicons";
import { anyCatalogue } from "../../storage/pack";
import { GamePage, type GamePageProps } from "../kit/GamePage";
import { Pending } from "../kit/Trouble";
import { useAnswer } from "../kit/useAsync";
import type { PageProps } from "../shell/router";
import { Assist } from "./Assist";
import { coach, listsOf } from "./coach";
import { Review } from "./Review";
import { SkillTrend } from "./SkillTrend";
import "./tiles.css";

interface Props extends PageProps, Pick<GamePageProps, "bars" | "help"> {
  /** The language and the lexicon are the chosen ones. */
  rules: Rules;
  hasDaily?: boolean;
  /** The game itself. */
  children: (variant: Variant) => ComponentChildren;
}

/** What the Wordle and Jotto pages have in common: everything but playing. */
export function Frame({ rules, hasDaily, children, ...page }: Props) {
  const chosen = chosenLexicon.value;
  const variant = chosen && variantOf({ ...rules, ...wordsIn(chosen.language, chosen.name) });
  async function load() {
    if (!variant) return void (await anyCatalogue());
    coach(variant); // starts the worker, so that the first hint or review does not wait for it
    return listsOf(variant).load();
  }
  const lists = useAnswer(load, variant && listsOf(variant).name);
  const play = variant && children(variant);
  const review = variant && <Review rules={variant} query={page.route.query} />;
  return (
    <GamePage
      {...page}
      game={rules.game}
      modes={[
        { path: "", label: "Play", view: play },
        ...(hasDaily ? [{ path: "daily", label: "Daily", view: play }] : []),
        {
          path: "assist",
          label: "Assist",
          view: variant && <Assist {...variant} />,
          scrolls: true,
        },
        { path: "review", label: "Review", view: review, scrolls: true },
      ]}
      measure="Guesses"
      variant={variant && variantName(variant)}
      more={(games) => <SkillTrend games={games} />}
    >
      {!variant && <Pending {...lists} />}
      {/* The game has other words than a player expects, so its hints may miss the answer. */}
      {lists.fresh?.lexicon && (
        <p class="other-words centred" role="note">
          Words from {lists.fresh.lexicon.toUpperCase()}, as the Times’ lists did not download.
        </p>
      )}
    </GamePage>
  );
}
