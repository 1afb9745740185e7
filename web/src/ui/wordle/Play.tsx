import { useEffect, useMemo, useState } from "preact/hooks";
import type { WordGame } from "../../engine/games";
import { isOver } from "../../engine/guessing/progress";
import { dailySecret, puzzleSecret, randomSecret } from "../../engine/guessing/puzzles";
import type { WordLists } from "../../engine/guessing/vocabulary";
import {
  isGameOf,
  isPlayableDay,
  newGame,
  type Source,
  today,
  type WordleGame,
} from "../../engine/wordle/game";
import { settings } from "../../storage/settings";
import { Button } from "../kit/Button";
import { Empty } from "../kit/Empty";
import { AFRESH, useGame } from "../kit/useGame";
import { navigate, type Route } from "../shell/router";
import { Game } from "./Game";

const ANOTHER = `#/wordle?${AFRESH}`;

export function Play({ route, lists }: { route: Route; lists: WordLists }) {
  // The day is read once for each visit, so midnight does not take away a game under way.
  const [source] = useState(() => sourceAt(route, lists));
  if (source) return <StoredGame source={source} lists={lists} />;
  const code = route.query.get("puzzle") ?? "";
  const other = <Button href={ANOTHER}>Play another word</Button>;
  return (
    <Empty icon="alert" title="This link does not work" actions={other}>
      {/^[2-9]/.test(code)
        ? "It is from a newer Anadrome. Update this one."
        : `'${code.slice(0, 40)}' is not a puzzle. Check that the link is whole.`}
    </Empty>
  );
}

/** Undefined if the address has a damaged puzzle. A random word has no secret until it is dealt. */
function sourceAt({ path, query }: Route, lists: WordLists): Source | undefined {
  const daily = (day: string) => ({ secret: dailySecret(lists, day), shared: false, day });
  const [day, code] = [query.get("day") ?? "", query.get("puzzle")];
  if (path[0] === "daily") return daily(isPlayableDay(day) ? day : today());
  if (!code) return { secret: "", shared: false };
  const secret = puzzleSecret(code);
  if (secret === daily(today()).secret) return daily(today());
  return secret ? { secret, shared: true } : undefined;
}

function StoredGame({ source, lists }: { source: Source; lists: WordLists }) {
  const fits = (record: WordGame): record is WordleGame =>
    "hard" in record && isGameOf(source, record);
  const [stored, save] = useGame("wordle", fits, { showsFinished: !!source.secret });
  const deal = () => ({ ...source, secret: source.secret || randomSecret(lists) });
  const dealt = useMemo(() => newGame(deal(), false, Date.now()), [stored === null]);
  // Hard mode can be switched until the first guess.
  const game = stored ?? { ...dealt, hard: settings.value.hardWordle };

  // A tab that was left open moves on to the new day, unless it has a game to finish.
  const isIdleDaily = !!source.day && (!stored || isOver(stored));
  useEffect(() => {
    const moveOn = () =>
      isIdleDaily && source.day !== today() && navigate(location.hash, { replace: true });
    window.addEventListener("focus", moveOn);
    return () => window.removeEventListener("focus", moveOn);
  }, [isIdleDaily]);

  if (stored === undefined) return null;
  const again = () => (source.secret ? navigate(ANOTHER) : save(null));
  // A game that began by link becomes the daily one when its day comes.
  const shown = { ...game, day: game.day ?? source.day };
  return <Game key={game.key} game={shown} lists={lists} save={save} onAgain={again} />;
}
