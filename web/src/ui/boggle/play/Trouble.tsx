import { formatLink, parseLink } from "../../../engine/boggle/deal";
import { formatId } from "../../../engine/boggle/id";
import { InputError } from "../../../engine/errors";
import { lexiconTitle } from "../../../engine/words/language";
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
  if (error instanceof WordlessError) return <Wordless error={error} />;

  if (error instanceof InputError) {
    return (
      <Empty icon="alert" title="This link is not a board" actions={<WaysOn />}>
        <p>
          <code>{route.path.join("/").slice(0, 80)}</code>
        </p>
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

function Wordless({ error: { deal, board, message } }: { error: WordlessError }) {
  return (
    <div class="empty">
      <div class="small-board">
        <BoardView board={board} />
      </div>
      <h2 class="title">{message}</h2>
      <p class="muted">
        Nothing of {deal.min} letters or more in {lexiconTitle(deal.lexicon)} fits{" "}
        {deal.board ? "these tiles" : formatId(deal)}.
      </p>
      <div class="row">
        <WaysOn />
      </div>
    </div>
  );
}

function WaysOn() {
  return (
    <>
      <Button kind="primary" onClick={() => go(NEW_GAME)}>
        New game
      </Button>
      {current.value && <Button onClick={() => go(RESUME)}>Resume your game</Button>}
    </>
  );
}
