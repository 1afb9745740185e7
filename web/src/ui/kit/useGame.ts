import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type GameName, mergeRecords, outcomeOf, type WordGame } from "../../engine/games";
import { stampAfter } from "../../engine/merging";
import { isDeleted } from "../../engine/record";
import { allGames, gamesChanged, saveGame } from "../../storage/games";
import { route } from "../shell/router";
import { keepInHistory } from "./historyState";

/** Added to a page's address, this starts a new game. No record has that ID. */
export const AFRESH = "game=new";

/** What an address calls a record: its key, without the name of the game. */
export const idOf = ({ game, key }: WordGame): string => key.slice(game.length + 1);

/**
 * The record that a page shows, and a function that stores a move, or leaves the game if given null.
 * The record is undefined until loaded, and null if a new game is wanted.
 *
 * A reload or Back shows the same record, and so does `?game=ID`. Any other visit carries on with the
 * last game that fits, unless it is finished. With `showsFinished`, it shows that too.
 */
export function useGame<Game extends WordGame>(
  name: GameName,
  fits: (record: WordGame) => record is Game,
  { showsFinished = false } = {},
): [Game | null | undefined, (next: Game | null) => void] {
  const [game, setGame] = useState<Game | null>();
  const held = useRef(game);
  const id = useRef<string | null>(history.state?.game ?? route.peek().query.get("game"));

  function hold(next: Game | null): void {
    const last = held.current;
    const merged = next && last?.key === next.key ? mergeRecords(last, next) : next;
    held.current = merged && isDeleted(merged) ? null : merged;
    if (merged) id.current = idOf(merged);
    setGame(held.current);
  }

  useLayoutEffect(() => {
    let isShown = true;
    allGames(name).then((all) => {
      const games = (all as WordGame[]).filter(fits).sort((a, b) => a.changed - b.changed);
      const last = games.findLast((each) => !isDeleted(each));
      const usual = last && (showsFinished || !outcomeOf(last).isFinished) ? last : undefined;
      const found = id.current ? games.find((each) => idOf(each) === id.current) : usual;
      if (!isShown) return;
      hold(found ?? held.current ?? null);
      if (found) keepInHistory("game", id.current);
    });
    return () => {
      isShown = false;
    };
  }, [gamesChanged.value]);

  function save(next: Game | null): void {
    const moved = next && { ...next, changed: stampAfter(held.current?.changed) };
    id.current = "new";
    hold(moved);
    keepInHistory("game", id.current);
    if (moved) saveGame(moved).then((stored) => stored.key === held.current?.key && hold(stored));
  }

  return [game, save];
}
