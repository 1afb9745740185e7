/** `#/results/KEY` shows a game from the history against its other players, if any. */

import { foundIn, solutionOf } from "../../../../engine/boggle/game";
import { type BoggleGame, isTimeUp } from "../../../../engine/boggle/record";
import { playerOf } from "../../../../engine/boggle/results";
import { isDeleted } from "../../../../engine/record";
import { languageOf } from "../../../../engine/words/language";
import { gamesChanged, loadBoggleGame } from "../../../../storage/games";
import { lexiconOrEnable } from "../../../../storage/lexicons";
import { Button } from "../../../kit/Button";
import { Empty, Loading } from "../../../kit/Empty";
import { Page } from "../../../kit/Page";
import { useAsync } from "../../../kit/useAsync";
import type { PageProps } from "../../../shell/router";
import { mayBePlayedLater, useAnswersRead } from "../../answersRead";
import { NEW_GAME, restore } from "../../current";
import { myName } from "../../NameField";
import { ResumeButton } from "../../ResumeButton";
import { ShareButton } from "../../ShareButton";
import { Results } from "../Results";
import { Solo } from "./Solo";

export default function ResultsPage({ route: { path } }: PageProps) {
  const { value: game, loading } = useAsync(() => find(path[0] ?? ""), [path, gamesChanged.value]);
  return (
    <Page title="Results" class="together wide">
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

/** The everyday words of a game with no other player. There are none if its lexicon is not here. */
async function everydayIn(game: BoggleGame): Promise<string[]> {
  if (game.others?.length) return [];
  if (game.required) return game.required.split(" ");
  const lexicon = await lexiconOrEnable(game.lexicon);
  if (lexicon.language !== languageOf(game.language)) return [];
  return solutionOf(game).filter(await lexicon.everyday());
}

function Finished({ game }: { game: BoggleGame }) {
  const { value: everyday, loading } = useAsync(() => everydayIn(game), [game.others?.length]);
  useAnswersRead(game.board, mayBePlayedLater(game));
  if (loading) return <Loading />;
  if (everyday?.length) return <Solo game={game} everyday={everyday} />;
  return (
    <Results
      game={game}
      players={[...(game.others ?? []), playerOf(game, myName() || "You")]}
      ownWords={[...foundIn(game)]}
    >
      <p class="field-hint">
        {game.others?.length
          ? "Send it back, or pass it on."
          : "Send this board to a friend. Their reply will open here."}
      </p>
      <div class="actions">
        <ShareButton kind="primary" icon="share" game={game}>
          Share
        </ShareButton>
        <Button href={NEW_GAME}>New game</Button>
      </div>
    </Results>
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
