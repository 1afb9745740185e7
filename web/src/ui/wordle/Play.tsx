import { useEffect, useMemo, useState } from "preact/hooks";
import { dailySecret, puzzleSecret } from "../../engine/guessing/puzzles";
import type { WordLists } from "../../engine/guessing/vocabulary";
import { isUnderWay, newGame, type Source, today } from "../../engine/wordle/game";
import { Button } from "../kit/Button";
import { Empty } from "../kit/Empty";
import { useSlot } from "../kit/useSlot";
import { navigate } from "../shell/router";
import { Game } from "./Game";
import { startRandomGame } from "./Unfinished";

interface Props {
  source: Source;
  lists: WordLists;
  hard: boolean;
}

export function Play(props: Props) {
  const { kind, key = "" } = props.source;
  const [day] = useState(today);
  // A friend's link to today's word opens the daily game, so that the word is played only once.
  if (kind === "shared" && puzzleSecret(key) === dailySecret(props.lists, day)) {
    return <StoredGame {...props} source={{ kind: "daily", key: day }} />;
  }
  if (kind !== "shared" || puzzleSecret(key)) return <StoredGame {...props} />;
  const other = <Button href="#/wordle">Play another word</Button>;
  return (
    <Empty icon="alert" title="This link does not work" actions={other}>
      {/^[2-9]/.test(key)
        ? "It is from a newer Anadrome. Update this one."
        : `'${key.slice(0, 40)}' is not a puzzle. Check that the link is whole.`}
    </Empty>
  );
}

/** Every day and every link has its own slot, so no game replaces another. */
function StoredGame({ source, lists, hard }: Props) {
  const { kind, key } = source;
  const [stored, save] = useSlot(`wordle/${kind}`, (stored) => stored ?? null, key);
  // The first release kept one game of each kind, in a slot with no key.
  const [keyless] = useSlot(`wordle/${kind}`, (stored) => stored ?? null);
  const [deals, setDeals] = useState(0);
  const dealt = useMemo(() => newGame(source, lists, Date.now()), [deals]);
  const game = stored ?? (key && keyless?.id === dealt.id ? keyless : dealt);

  // A tab that was left open moves on to the new day, unless it has a game to finish.
  const isIdleDaily = kind === "daily" && !isUnderWay(game);
  useEffect(() => {
    const moveOn = () =>
      isIdleDaily && key !== today() && navigate(location.hash, { replace: true });
    window.addEventListener("focus", moveOn);
    return () => window.removeEventListener("focus", moveOn);
  }, [isIdleDaily]);

  if (stored === undefined || keyless === undefined) return null;
  const again = () => {
    if (key) return startRandomGame();
    setDeals(deals + 1);
    save(null);
  };
  // Hard mode can be switched until the first guess.
  const current = game.turns.length ? game : { ...game, hard };
  return <Game key={game.id} game={current} lists={lists} save={save} onAgain={again} />;
}
