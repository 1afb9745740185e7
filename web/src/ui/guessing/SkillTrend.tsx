import { useState } from "preact/hooks";
import type { WordGame } from "../../engine/games";
import { mean } from "../../engine/guessing/reviews";
import { variantOf } from "../../engine/guessing/variants";
import { saveGame } from "../../storage/games";
import { Chart, inTurn } from "../kit/Chart";
import { useAsync } from "../kit/useAsync";
import { coach } from "./coach";
import { Scores } from "./Review";
import { habitIn } from "./reviewText";

const GAMES_SHOWN = 30;

type Scored = { skill: number; luck: number; turns: number[]; opener: string };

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
  const habit = habitIn(scores);
  const series = (name: "skill" | "luck") => scores.map((each) => each[name]);
  const points = (name: "skill" | "luck") => inTurn(series(name).map((score) => score / 100));
  return (
    <section class="skill-trend stack">
      <h3 class="caption">Your last {scores.length > 1 ? `${scores.length} games` : "game"}</h3>
      <Scores skill={mean(series("skill")) ?? 0} luck={mean(series("luck")) ?? 0} />
      {habit && <p>{habit}</p>}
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
  const [rules, [opener]] = [variantOf(game), game.guesses];
  if (!opener) return undefined;
  if (game.scores?.turns) return { ...game.scores, turns: game.scores.turns, opener };
  const { skill, luck, turns } = await coach(rules)("review", rules, game.secret, game.guesses);
  const scores = { skill, luck, ...game.scores, turns: turns.map((turn) => turn.skill) };
  saveGame({ ...game, scores });
  return { ...scores, opener };
}
