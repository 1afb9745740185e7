import { useState } from "preact/hooks";
import type { WordGame } from "../../engine/games";
import { mean } from "../../engine/guessing/reviews";
import { variantOf } from "../../engine/guessing/variants";
import { saveGame } from "../../storage/games";
import { Chart, inTurn } from "../kit/Chart";
import { plural } from "../kit/text";
import { useAsync } from "../kit/useAsync";
import { coach } from "./coach";
import { Scores } from "./Review";

const GAMES_SHOWN = 30;

type Scored = { skill: number; luck: number };

/** A chart of skill and luck in the latest games. Games that have no scores yet are reviewed. */
export function SkillTrend({ games }: { games: WordGame[] }) {
  const [scores, setScores] = useState<Scored[]>([]);
  // If the coach fails, the page behind the sheet says why.
  useAsync(async (signal) => {
    const known: Scored[] = [];
    for (const game of games.slice(-GAMES_SHOWN).reverse()) {
      const scored = !signal.aborted && (await scoresOf(game));
      if (scored && known.unshift(scored)) setScores([...known]);
    }
  }, []);
  if (scores.length === 0) return null;
  const series = (name: keyof Scored) => scores.map((each) => each[name]);
  const points = (name: keyof Scored) => inTurn(series(name).map((score) => score / 100));
  return (
    <section class="skill-trend stack">
      <h3 class="caption record-heading">Your last {plural(scores.length, "game")}</h3>
      <Scores skill={mean(series("skill")) ?? 0} luck={mean(series("luck")) ?? 0} />
      {scores.length > 1 && (
        <Chart
          title={`Oldest first. Skill: ${series("skill")}. Luck: ${series("luck")}.`}
          scale={["100", "50", "0"]}
          ends={["Oldest", "Latest"]}
          line={points("skill")}
          dashes={points("luck")}
        />
      )}
    </section>
  );
}

async function scoresOf(game: WordGame): Promise<Scored | undefined> {
  if (game.game === "hangman" || "summary" in game) return undefined;
  if (game.scores || !game.guesses.length) return game.scores;
  const rules = variantOf(game);
  const { skill, luck } = await coach(rules)("review", rules, game.secret, game.guesses);
  saveGame({ ...game, scores: { skill, luck } });
  return { skill, luck };
}
