/** How each of a day's tasks stands, in words that spoil nothing. */

import { dailiesOf, isOnTime, startOf } from "../../../engine/daily";
import { type GameRecord, outcomeOf } from "../../../engine/games";
import { today } from "../../../engine/wordle/game";
import { lexiconTitle } from "../../../engine/words/language";
import { gamesFor } from "../../../storage/daily";
import { ratedToday } from "../../../storage/decks";
import { chosenLexicon, puzzleLexicon } from "../../../storage/lexicons";
import { settings } from "../../../storage/settings";
import { DAILY, PUZZLE } from "../../boggle/current";
import { TODAY } from "../../boggle/train/Links";
import { standingOf } from "../../history/captions";
import { plural, withHints } from "../../kit/text";

export const DAILY_WORDLE = "#/wordle/daily";

export const TASKS = [
  ["Daily board", DAILY],
  ["Daily puzzle", PUZZLE],
  ["Daily Wordle", DAILY_WORDLE],
  ["Training", TODAY],
] as const;

interface Task {
  state: "to do" | "under way" | "done";
  result: string;
  /** Its line in the share, once it has been begun. */
  line?: string;
}

/** In the order of `TASKS`. Undefined until the lexicon is known. */
export async function loadTasks(day: string): Promise<Task[] | undefined> {
  const chosen = chosenLexicon.peek();
  if (!chosen) return undefined;
  const [games, rated] = await Promise.all([gamesFor(day), ratedToday(chosen.name, startOf(day))]);
  const name = puzzleLexicon(chosen);
  const { board, puzzle, wordle } = dailiesOf(day, games, { ...chosen, name });
  const { dailyTarget } = settings.peek();
  const cards = plural(dailyTarget, "card");
  const isDone = rated.done >= dailyTarget;
  const trained = isDone ? plural(rated.done, "card") : `${rated.done} of ${cards}`;
  return [
    played("Board", board) ?? toDo("3 minutes"),
    // Friends have the same puzzle only with the same lexicon, so the share names it.
    played(`Puzzle (${lexiconTitle(name)})`, puzzle) ?? toDo("No timer"),
    played("Wordle", wordle) ?? toDo("6 guesses"),
    rated.done || rated.failed.length
      ? begun("Training", isDone, trained)
      : toDo(day === today() ? cards : "None"),
  ];
}

const toDo = (result: string): Task => ({ state: "to do", result });

const begun = (name: string, isDone: boolean, result: string): Task => ({
  state: isDone ? "done" : "under way",
  result,
  line: `${isDone ? "✅" : "⏳"} ${name}: ${result}`,
});

function played(name: string, game?: GameRecord): Task | undefined {
  if (!game) return undefined;
  const { day = "", isFinished, result, variant } = outcomeOf(game);
  const isBoggle = game.game === "boggle";
  const hasMoves = !isBoggle || game.entries.length > 0;
  // With the display on Hide, a score would tell which words were valid.
  const isHidden = !isFinished && settings.peek().display === "hide";
  const parts = [
    isBoggle ? (isHidden ? "Under way" : result) : standingOf(game),
    withHints(Object(game)),
    isBoggle && game.assisted && "assisted",
    day < today() && hasMoves && !isOnTime(game) && "late",
  ];
  const title = !isBoggle && variant ? `${name} (${variant})` : name;
  return begun(title, isFinished, parts.filter(Boolean).join(", "));
}
