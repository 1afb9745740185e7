import { useEffect } from "preact/hooks";
import type { Rules } from "../../engine/guessing/turns";
import { isFrom, type Source, today, type WordleGame } from "../../engine/wordle/game";
import { RefusalError } from "../../network/api";
import { askPlay, askPuzzle } from "../../network/guessing";
import { Button } from "../kit/Button";
import { Empty, Loading } from "../kit/Empty";
import { Trouble } from "../kit/Trouble";
import { useAnswer } from "../kit/useAsync";
import { useSlot } from "../kit/useSlot";
import { navigate } from "../shell/router";
import { Table } from "./Table";

const WORDLE: Rules = { game: "wordle" };

/** Each source has its own slot, so a link or the daily puzzle never replaces another game. */
export function Play({ source, hard }: { source: Source; hard: boolean }) {
  const [game, save] = useSlot(`wordle/${source.kind}`, (stored) =>
    stored && isFrom(source, stored) ? stored : null,
  );
  if (game === undefined) return null;
  if (game === null) return <Dealer source={source} onDeal={save} />;
  const again = () => (source.kind === "random" ? save(null) : navigate("#/wordle"));
  // Hard mode can be switched until the first guess.
  const current = game.turns.length ? game : { ...game, hard };
  return <Table key={game.id} game={current} source={source} save={save} onAgain={again} />;
}

async function deal(source: Source): Promise<WordleGame> {
  const day = source.kind === "daily" ? today() : undefined;
  const { puzzle } = source.kind === "shared" ? source : await askPuzzle(WORDLE, { day });
  const id = `${source.kind} ${source.kind === "random" ? Date.now() : (day ?? puzzle)}`;
  return { id, puzzle, day, hard: false, ...(await askPlay<string>(WORDLE, puzzle, [])) };
}

function Dealer({ source, onDeal }: { source: Source; onDeal: (game: WordleGame) => void }) {
  const { fresh, error, retry } = useAnswer(() => deal(source), source);
  useEffect(() => fresh && onDeal(fresh), [fresh]);
  if (error instanceof RefusalError && source.kind === "shared") {
    const other = <Button href="#/wordle">Play another word</Button>;
    return (
      <Empty icon="alert" title="This link does not work" actions={other}>
        {error.message}
      </Empty>
    );
  }
  return error ? <Trouble error={error} onRetry={retry} /> : <Loading />;
}
