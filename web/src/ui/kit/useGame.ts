import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { mergeRecords, outcomeOf, type WordGame } from "../../engine/games";
import { stampAfter } from "../../engine/merging";
import { isDeleted } from "../../engine/record";
import { allGames, gamesChanged, saveGame } from "../../storage/games";
import { defining, isAtPage, route } from "../shell/router";
import { keepInHistory } from "./historyState";
import { useAsync } from "./useAsync";

/** Added to a page's address, this starts a new game. No record has that ID. */
export const AFRESH = "game=new";

/** What an address calls a record: its key, without the name of the game. */
export const idOf = ({ game, key }: WordGame): string => key.slice(game.length + 1);

/** Stores a move, or leaves the game if given null. A function is given the very latest record. */
export type Save<Game> = (next: Game | null | ((latest?: Game | null) => Game)) => void;

/**
 * The record that a page shows. It is undefined until loaded, and null if a new game is wanted.
 *
 * A reload or Back shows the same record, and so does `?game=ID`. Any other visit carries on with the
 * last game that fits, unless it is finished. With `showsFinished`, it shows that too.
 */
export function useGame<Game extends WordGame>(
  name: Game["game"],
  fits: (record: WordGame) => record is Game,
  { showsFinished = false } = {},
): [Game | null | undefined, Save<Game>] {
  const [game, setGame] = useState<Game | null>();
  const held = useRef(game);
  const id = useRef<string | null>(route.peek().query.get("game"));

  function hold(next: Game | null): void {
    const last = held.current;
    const merged = next && last?.key === next.key ? mergeRecords(last, next) : next;
    held.current = merged && isDeleted(merged) ? null : merged;
    if (merged) id.current = idOf(merged);
    setGame(held.current);
  }

  // A dialog has its own entry in the browser's history, so note the game again when one closes.
  useLayoutEffect(() => {
    const note = () => id.current && isAtPage() && keepInHistory("game", id.current);
    if (game !== undefined) note();
    window.addEventListener("popstate", note);
    return () => window.removeEventListener("popstate", note);
  }, [game]);

  async function load(signal: AbortSignal): Promise<void> {
    id.current = history.state?.game ?? id.current;
    const all: WordGame[] = await allGames(name);
    const games = all.filter(fits).sort((one, other) => one.changed - other.changed);
    const last = games.findLast((each) => !isDeleted(each));
    const usual = last && (showsFinished || !outcomeOf(last).isFinished) ? last : undefined;
    const found = id.current ? games.find((each) => idOf(each) === id.current) : usual;
    if (!signal.aborted) hold(found ?? held.current ?? null);
  }
  // Define, the dictionary, opens over a page with its own entry in the history. After a reload
  // there, this page's entry can be read only once Define closes, so load again then.
  useAsync(load, [gamesChanged.value, defining.value]);

  const save: Save<Game> = (move) => {
    const next = typeof move === "function" ? move(held.current) : move;
    const moved = next && { ...next, changed: stampAfter(held.current?.changed) };
    id.current = "new"; // `hold` replaces this with the record's ID, unless the game is being left
    hold(moved);
    if (moved) saveGame(moved).then((stored) => stored.key === held.current?.key && hold(stored));
  };

  return [game, save];
}
