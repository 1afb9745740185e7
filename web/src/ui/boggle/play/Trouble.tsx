import { formatLink, parseLink } from "../../../engine/boggle/deal";
import { InputError } from "../../../engine/errors";
import { declineLexicon } from "../../../storage/settings";
import { Button } from "../../kit/Button";
import { Empty } from "../../kit/Empty";
import { Page } from "../../kit/Page";
import { navigate, type Route } from "../../shell/router";
import { BoardView } from "../BoardView";
import { current, NEW_GAME, RESUME, WordlessError } from "../current";
import { Failure } from "../Failure";

const go = (hash: string) => navigate(hash, { replace: true });

/** Explains why a board could not be set up, and offers what to do next. */
export function Trouble({ error, route }: { error: unknown; route: Route }) {
  return <Page title="Boggle">{explain(error, route)}</Page>;
}

function explain(error: unknown, route: Route) {
  const waysOn = (
    <>
      <Button kind="primary" onClick={() => go(NEW_GAME)}>
        New game
      </Button>
      {current.value && <Button onClick={() => go(RESUME)}>Resume your game</Button>}
    </>
  );
  if (error instanceof WordlessError) {
    return (
      <Empty icon="search" title="This board has no words" actions={waysOn}>
        <div class="stack">
          <div class="small-board">
            <BoardView board={error.board} />
          </div>
          {error.message}
        </div>
      </Empty>
    );
  }
  if (error instanceof InputError) {
    return (
      <Empty icon="alert" title="This link is not a board" actions={waysOn}>
        <code>{route.path.join("/").slice(0, 80)}</code>
        <p>{error.message}</p>
      </Empty>
    );
  }
  const title = "The board could not be set up";
  return <Failure title={title} error={error} onUseEnable={() => playUnderEnable(route)} />;
}

function playUnderEnable({ path: [id = "new"], query }: Route): void {
  const isRolled = ["new", "link", "all"].includes(id);
  if (isRolled) declineLexicon();
  go(isRolled ? `#/play/${id}` : formatLink({ ...parseLink(id, query), lexicon: "enable" }));
}
