import type { ComponentChildren, ComponentProps } from "preact";
import type { WordGame } from "../../engine/games";
import {
  type Rules,
  type Variant,
  variantName,
  variantOf,
  wordsIn,
} from "../../engine/guessing/variants";
import { chosenLexicon } from "../../storage/lexicons";
import { anyCatalogue } from "../../storage/pack";
import { Loading } from "../kit/Empty";
import { GamePage } from "../kit/GamePage";
import { PlayerRecord } from "../kit/Record";
import { Trouble } from "../kit/Trouble";
import { useAnswer } from "../kit/useAsync";
import type { Route } from "../shell/router";
import { Assist } from "./Assist";
import { coach, loadLists, wordsKey } from "./coach";
import { Review } from "./Review";
import { SkillTrend } from "./SkillTrend";

import "./tiles.css";

interface Props extends Pick<ComponentProps<typeof GamePage>, "title" | "help"> {
  /** The language and the lexicon are the chosen ones. */
  rules: Rules;
  route: Route;
  /** The modes that play, before Assist and Review: each one's last part of the address, and name. */
  plays: [path: string, label: string][];
  /** The numbers of guesses that the record always shows. */
  bars: number[];
  /** The game itself. */
  children: (variant: Variant) => ComponentChildren;
}

/** What the Wordle and Jotto pages have in common: everything but playing. */
export function Frame({ title, rules, route, plays, bars, help, children }: Props) {
  const chosen = chosenLexicon.value;
  const variant = chosen && variantOf({ ...rules, ...wordsIn(chosen.language, chosen.name) });
  async function load() {
    if (!variant) return void (await anyCatalogue());
    coach(variant); // starts the worker, so that the first hint or review does not wait for it
    return loadLists(variant);
  }
  const { fresh: lists, error, retry } = useAnswer(load, variant && wordsKey(variant));

  const modes = [...plays, ["assist", "Assist"], ["review", "Review"]];
  const mode = modes.find(([path]) => path === route.path[0])?.[0] ?? "";
  const hrefOf = (path = "") => `#/${rules.game}${path && `/${path}`}`;
  const isPlaying = mode !== "assist" && mode !== "review";
  const trend = (games: WordGame[]) => <SkillTrend games={games} />;
  return (
    <GamePage
      title={title}
      route={route}
      modes={modes.map(([path, label = ""]) => [hrefOf(path), label])}
      current={hrefOf(mode)}
      record={
        <PlayerRecord
          game={rules.game}
          measure="Guesses"
          bars={bars}
          variant={variant && variantName(variant)}
          more={trend}
        />
      }
      help={help}
      class={isPlaying ? "guess-playing one-screen" : `guess-${mode}`}
    >
      {!variant && (error ? <Trouble error={error} onRetry={retry} /> : <Loading />)}
      {variant && mode === "assist" && <Assist rules={variant} />}
      {variant && mode === "review" && <Review rules={variant} query={route.query} />}
      {variant && isPlaying && children(variant)}
      {/* The game has other words than a player expects, so its hints may miss the answer. */}
      {lists?.lexicon && (
        <p class="other-words" role="note">
          Words from {lists.lexicon.toUpperCase()}, as the Times’ lists did not download.
        </p>
      )}
    </GamePage>
  );
}
