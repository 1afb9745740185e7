/** How each of a day's tasks stands, in words that spoil nothing. */

import { dailiesOf, isOnTime, startOf } from "../../../engine/daily";
import { type GameRecord, outcomeOf } from "../../../engine/games";
import { today } from "../../../engine/wordle/game";
import { languageOf, lexiconTitle } from "../../../engine/words/language";
import { gamesFor } from "../../../storage/daily";
import { ratedToday } from "../../../storage/decks";
import { chosenLexicon, puzzleLexicon } from "../../../storage/lexicons";
import { settings } from "../../../storage/settings";
import { DAILY, PUZZLE } from "../../boggle/current";
import { TODAY } from "../../boggle/train/addresses";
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
  state: "to do" | "under way" | "done" | "skipped";
  result: string;
  /** Its line in the share, once it has been begun. */
  line?: string;
}

/**
 * The lexicons of the deck and of the daily puzzle, and their language. Until the catalogue is
 * here, which offline may be never, this takes the site to have the chosen lexicon.
 */
export function lexiconsInUse() {
  const { lexicon } = settings.value;
  const chosen = chosenLexicon.value;
  const language = chosen?.language ?? languageOf(lexicon);
  const name = chosen ? puzzleLexicon(chosen) : language.code;
  return { deck: chosen?.name ?? lexicon, name, language };
}

/** In the order of `TASKS`. */
export async function loadTasks(day: string): Promise<Task[]> {
  const { deck, name, language } = lexiconsInUse();
  const [games, rated] = await Promise.all([gamesFor(day), ratedToday(deck, startOf(day))]);
  const { board, puzzle, wordle } = dailiesOf(day, games, { name, language });
  const { dailyTarget } = settings.peek();
  const cards = plural(dailyTarget, "card");
  const isDone = rated.done >= dailyTarget;
  const trained = isDone ? plural(rated.done, "card") : `${rated.done} of ${cards}`;
  // Cards fall due on their own, so an earlier day's training cannot be made up.
  const untrained: Task = day === today() ? toDo(cards) : { state: "skipped", result: "Skipped" };
  return [
    played("Board", board) ?? toDo("3 minutes"),
    // Friends have the same puzzle only with the same lexicon, so the share names it.
    played(`Puzzle (${lexiconTitle(name)})`, puzzle) ?? toDo("No time limit"),
    played("Wordle", wordle) ?? toDo("6 guesses"),
    rated.done || rated.failed.length ? begun("Training", isDone, trained) : untrained,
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
