import { turnsIn } from "../../engine/guessing/progress";
import type { Duel } from "../../engine/jotto/duel";
import { plural } from "../kit/text";

/** What the player's last guess earned, as a sentence. */
export function lastEarned(duel: Duel): string {
  const last = turnsIn<number>(duel).at(-1);
  return last ? `${last.guess} earned ${plural(last.reply, "jot")}.` : "";
}
