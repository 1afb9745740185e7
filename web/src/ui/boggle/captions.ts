/** The text about a game: its name, address and date, and the message that shares it. */

import { dealOf, formatLink, STANDARD_SECONDS } from "../../engine/boggle/deal";
import { scoreOf } from "../../engine/boggle/game";
import type { GameRecord } from "../../engine/boggle/record";
import { linkTo, share } from "../kit/share";
import { plural } from "../kit/text";

/** Shares a game's board, with the points scored in time as the score to beat. */
export function shareGame(game: GameRecord): Promise<void> {
  const points = scoreOf(game).regular;
  const link = linkTo(formatLink({ ...dealOf(game), rival: points || undefined }));
  const boast = `I scored ${plural(points, "point")}${game.assisted ? ", with help," : ""} on`;
  return share(`${points ? boast : "Try"} this Boggle board.`, link);
}

/** A game's place in the app, which is also a link to its board. */
export function addressOf(game: GameRecord): string {
  const seconds = game.seconds === STANDARD_SECONDS ? undefined : game.seconds;
  return formatLink({ ...dealOf(game), seconds });
}

export const titleOf = (game: GameRecord): string => (game.typed ? "Typed board" : game.id);

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

export function dateOf({ start }: { start: number }): string {
  const date = new Date(start);
  return `${date.getDate()} ${MONTHS[date.getMonth()]} ${date.getFullYear()}`;
}

/** How a game stands against the score that came with its link. */
export function standing(game: GameRecord): string | undefined {
  if (game.rival === null) return undefined;
  const lead = scoreOf(game).regular - game.rival;
  const place = lead === 0 ? "level" : `${Math.abs(lead)} ${lead > 0 ? "ahead" : "behind"}`;
  return `The sender scored ${game.rival}. You are ${place}.`;
}
