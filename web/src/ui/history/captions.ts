/** The text about a game of any kind, and the addresses that lead back to it. */

import { type GameRecord, outcomeOf, type WordGame } from "../../engine/games";
import { linkCode } from "../../engine/guessing/puzzles";
import { USUAL_LENGTH } from "../../engine/guessing/variants";
import type { Solo } from "../../engine/hangman/solo";
import { setCode } from "../../engine/setwords/link";
import { languageOf } from "../../engine/words/language";
import { openRoomCode } from "../../storage/seats";
import { dateOf } from "../boggle/captions";
import { reviewHref } from "../guessing/captions";
import { missesText, plural, withHints } from "../kit/text";
import { idOf } from "../kit/useGame";

const KINDS = {
  usual: "",
  daily: "daily",
  shared: "by link",
  all: "find them all",
  puzzle: "daily puzzle",
  room: "live room",
  mine: "my word",
};

/** What follows the game's name, such as ", daily, hard". */
export function kindOf(game: GameRecord): string {
  const { list, elsewhere, language, typed, hard, evil, strength } = Object(
    "summary" in game ? game.summary : game,
  );
  const source = list
    ? "from a list"
    : elsewhere
      ? "played elsewhere"
      : KINDS[outcomeOf(game).kind];
  const length = game.game === "wordle" && outcomeOf(game).puzzle?.length;
  const words = [
    language && languageOf(language).name,
    length && length !== USUAL_LENGTH && `${length} letters`,
  ];
  const rules = [typed && "typed", hard && "hard", evil && "evil", !elsewhere && strength];
  return ["", ...[source, ...words, ...rules].filter(Boolean)].join(", ");
}

/** The date and the time that it began. A daily game has only the date that it was set for. */
export function whenOf(game: GameRecord): string {
  const { day, kind } = outcomeOf(game);
  if (day) return dateOf({ start: new Date(`${day}T12:00`).getTime() });
  const time = new Date(game.start).toTimeString().slice(0, 5);
  return kind === "daily" ? dateOf(game) : `${dateOf({ start: game.start })}, ${time}`;
}

/** The result of a game, or how much of it is left. */
export function standingOf(game: WordGame): string {
  const { kind, isFinished, won, guesses, left } = outcomeOf(game);
  const isHangman = game.game === "hangman";
  if (!isFinished) {
    if (left === undefined) return `${plural(guesses, "turn")} so far`;
    return isHangman
      ? `${left} ${left === 1 ? "life" : "lives"} left`
      : `${plural(left, "turn")} left`;
  }
  if (kind === "mine") return won ? "You stumped it" : "It guessed yours";
  return !won ? "Lost" : isHangman ? `Won, ${missesText(guesses)}` : `Won in ${guesses}`;
}

/** The result of a game, with the help that it took. */
export const resultOf = (game: WordGame): string =>
  [standingOf(game), withHints(Object(game))].filter(Boolean).join(", ");

/** The link that sets a game's word for someone else. */
export const hangmanHash = ({ language, secret }: Solo): string =>
  `#/hangman?puzzle=${setCode({ language: languageOf(language), entries: [{ secret }] })}`;

/** Where an unfinished game goes on. One with a friend goes on only in its room. */
export function resumeHref(game: WordGame): string | undefined {
  if ("summary" in game || outcomeOf(game).isFinished) return undefined;
  const at = (page: string, query?: string | false) =>
    `#/${page}?${query ? `${query}&` : ""}game=${encodeURIComponent(idOf(game))}`;
  if ("list" in game && game.list) return at(game.game, `puzzle=${game.list.code}`);
  if (game.game === "jotto") return at("jotto");
  if (game.game === "wordle") {
    if (game.day) return at("wordle/daily", `day=${game.day}`);
    return at("wordle", game.shared && `puzzle=${linkCode(game)}`);
  }
  if (game.mode === "friend") return openRoomCode("hangman") && "#/hangman/friend";
  const language = `language=${languageOf(game.language).code}`;
  if (game.mode === "mine") return at("hangman/mine", language);
  return at("hangman", game.shared ? hangmanHash(game).split("?")[1] : language);
}

export function reviewOf(game: WordGame): string | undefined {
  if (game.game === "hangman" || "summary" in game || !outcomeOf(game).isFinished) return undefined;
  return game.guesses.length ? reviewHref(game, game.secret, game.guesses) : undefined;
}
