/** The ending for one player: a rank, the score against the goal, and the everyday words missed. */

import { pointsOf } from "../../../../engine/boggle/analysis";
import { foundIn, scoreOf } from "../../../../engine/boggle/game";
import { rankIn } from "../../../../engine/boggle/rank";
import type { BoggleGame } from "../../../../engine/boggle/record";
import { playerOf } from "../../../../engine/boggle/results";
import { settings } from "../../../../storage/settings";
import { Button } from "../../../kit/Button";
import { Figures, Meter } from "../../../kit/Figures";
import { plural, withHints } from "../../../kit/text";
import { NEW_GAME } from "../../current";
import { ShareButton } from "../../ShareButton";
import { Results } from "../Results";

interface Props {
  game: BoggleGame;
  /** The board's everyday words. There is at least one. */
  everyday: string[];
}

export function Solo({ game, everyday }: Props) {
  const found = foundIn(game);
  const solo = { everyday, summary: <Summary game={game} everyday={everyday} /> };
  return (
    <Results game={game} players={[playerOf(game, "You found")]} ownWords={[...found]} solo={solo}>
      <div class="actions">
        <ShareButton kind="primary" icon="share" game={game}>
          Share
        </ShareButton>
        <Button href={NEW_GAME}>New game</Button>
      </div>
      {everyday.some((word) => !found.has(word)) && (
        <Button icon="cards" href={`#/train/practise/${encodeURIComponent(game.key)}/everyday`}>
          Practise these
        </Button>
      )}
    </Results>
  );
}

function Summary({ game, everyday }: Props) {
  const { name, found, share, next } = rankIn(game, everyday);
  const help = game.assisted ? "with help" : withHints(game);
  const goal = game.required ? pointsOf(everyday) : (game.goals?.[settings.value.grade] ?? "–");
  return (
    <section class="card stack rank centred" aria-label="Your result">
      <h2 class="title">{name}</h2>
      <Meter share={share} />
      <p class="small muted">
        {Math.floor(100 * share)}% of the everyday points{help && `, ${help}`}.
        {next && ` ${plural(next.short, "more point")} would make ${next.name}.`}
      </p>
      <Figures
        items={[
          ["Points", scoreOf(game).regular],
          ["Goal", goal],
          ["Everyday words", `${found.length}/${everyday.length}`],
        ]}
      />
    </section>
  );
}
