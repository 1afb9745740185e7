/** `#/results/KEY` shows a game from the history against its other players, or else with a rank. */

import { goalOf } from "../../../../engine/boggle/analysis";
import { foundIn, scoreOf } from "../../../../engine/boggle/game";
import { rankIn } from "../../../../engine/boggle/rank";
import { type BoggleGame, isTimeUp } from "../../../../engine/boggle/record";
import { playerOf } from "../../../../engine/boggle/results";
import { isDeleted } from "../../../../engine/record";
import { gamesChanged, loadBoggleGame } from "../../../../storage/games";
import { settings } from "../../../../storage/settings";
import { Button } from "../../../kit/Button";
import { Empty, Loading } from "../../../kit/Empty";
import { Figures, Meter } from "../../../kit/Figures";
import { Page } from "../../../kit/Page";
import { plural, withHints } from "../../../kit/text";
import { useAsync } from "../../../kit/useAsync";
import type { PageProps } from "../../../shell/router";
import { mayBePlayedLater } from "../../answersRead";
import { NEW_GAME, restore } from "../../current";
import { myName } from "../../NameField";
import { ResumeButton } from "../../ResumeButton";
import { ShareButton } from "../../ShareButton";
import { useEveryday } from "../../solved";
import { Results } from "../Results";

export default function ResultsPage({ route: { path } }: PageProps) {
  const { value: game, loading } = useAsync(() => find(path[0] ?? ""), [path, gamesChanged.value]);
  return (
    <Page title="Results" class="wide">
      {game &&
        (isTimeUp(game) ? <Finished key={game.key} game={game} /> : <Unfinished game={game} />)}
      {!game && !loading && (
        <Empty icon="search" title="That game is not on this device">
          To send results to a friend, use Share.
        </Empty>
      )}
    </Page>
  );
}

/** The current game may be ahead of its stored copy. */
async function find(key: string): Promise<BoggleGame | undefined> {
  const session = await restore();
  const live = session?.game.peek();
  const game = session && live?.key === key ? session.snapshot() : await loadBoggleGame(key);
  return game && !isDeleted(game) ? game : undefined;
}

function Finished({ game }: { game: BoggleGame }) {
  const { others = [] } = game;
  const { value: words, loading } = useEveryday(game);
  if (loading) return <Loading />;
  const everyday = words?.length && others.length === 0 ? words : undefined;
  const found = foundIn(game);
  return (
    <Results
      game={game}
      players={[...others, playerOf(game, everyday ? "You found" : myName() || "You")]}
      ownWords={[...found]}
      mayBePlayed={mayBePlayedLater(game)}
      everyday={everyday}
    >
      {everyday ? (
        <Rank game={game} everyday={everyday} />
      ) : (
        <p class="field-hint">
          {others.length > 0
            ? "Send it back, or pass it on."
            : "Send this board to a friend. Their reply will open here."}
        </p>
      )}
      <div class="actions">
        <ShareButton kind="primary" icon="share" game={game}>
          Share
        </ShareButton>
        <Button href={NEW_GAME}>New game</Button>
      </div>
      {everyday?.some((word) => !found.has(word)) && (
        <Button icon="cards" href={`#/train/practise/${encodeURIComponent(game.key)}/everyday`}>
          Practise these
        </Button>
      )}
    </Results>
  );
}

/** How a player alone did against the board's everyday words. */
function Rank({ game, everyday }: { game: BoggleGame; everyday: string[] }) {
  const { name, found, share, next } = rankIn(game, everyday);
  const help = game.assisted ? "with help" : withHints(game);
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
          ["Goal", goalOf(game, settings.value.grade) ?? "–"],
          ["Everyday words", `${found.length}/${everyday.length}`],
        ]}
      />
    </section>
  );
}

function Unfinished({ game }: { game: BoggleGame }) {
  const action = <ResumeButton kind="primary" game={game} />;
  return (
    <Empty icon="people" title="Finish your game first" actions={action}>
      Then you will see everyone’s words. To stop early, pause and tap Finish.
    </Empty>
  );
}
