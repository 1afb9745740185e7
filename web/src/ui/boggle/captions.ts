/** The text about a game: its address and date, and how it stands against other players. */

import { pointsOf } from "../../engine/boggle/analysis";
import { dealOf, formatLink, STANDARD_SECONDS } from "../../engine/boggle/deal";
import { scoreOf } from "../../engine/boggle/game";
import { dayOf } from "../../engine/boggle/id";
import type { BoggleGame } from "../../engine/boggle/record";

/** A game's place in the app, which is also a link to its board. */
export function addressOf(game: BoggleGame): string {
  const seconds = game.seconds === STANDARD_SECONDS ? undefined : game.seconds;
  return formatLink({ ...dealOf(game), seconds });
}

export const resultsAddress = (game: BoggleGame): string => `#/results/${game.key}`;

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/** The day that a daily game was set for, or else the day that a game began. */
export function dateOf(game: { start: number; id?: string; day?: string }): string {
  const { start, id = "", day = dayOf(id) } = game;
  const date = new Date(day ? `${day}T12:00` : start);
  return `${date.getDate()} ${MONTHS[date.getMonth()]} ${date.getFullYear()}`;
}

/** The best rival score. Words that we found too are not cancelled, as that would reveal them. */
export function scoreToBeat({ others = [], rival }: BoggleGame) {
  const scores = others.map(({ name, words, helped }) => ({
    name,
    helped,
    points: pointsOf(words),
  }));
  if (rival !== null) scores.push({ name: "The sender", helped: false, points: rival });
  const best = scores.sort((one, other) => other.points - one.points).at(0);
  const help = best?.helped ? " with help" : "";
  return best && { points: best.points, text: `${best.name} scored ${best.points}${help}.` };
}

export function standing(game: BoggleGame): string | undefined {
  const best = scoreToBeat(game);
  if (!best) return undefined;
  const lead = scoreOf(game).regular - best.points;
  const place = lead === 0 ? "level" : `${Math.abs(lead)} ${lead > 0 ? "ahead" : "behind"}`;
  return `${best.text} You are ${place}.`;
}
