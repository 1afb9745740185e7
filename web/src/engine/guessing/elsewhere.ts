/** The record of a game that was played somewhere else, and reviewed here. */

import type { Helped } from "../help";
import { newDuel } from "../jotto/duel";
import { newHead } from "../record";
import { newGame, today } from "../wordle/game";
import type { PlayedGame } from "./pasted";
import type { Variant } from "./variants";

/** Its key is made of the day and the secret, so each is kept once, on any number of devices. */
export function playedElsewhere(variant: Variant, played: PlayedGame & Helped, now: number) {
  const { game, language, lexicon, hard, limit } = variant;
  const { secret, help } = played;
  const guesses = played.guesses.slice(0, limit);
  const blank =
    game === "wordle"
      ? newGame({ secret, shared: false }, hard, now)
      : newDuel(secret, "casual", null, now);
  return {
    ...blank,
    key: newHead(game, now, `${today(new Date(now))}-${language ?? "en"}-${secret}`).key,
    ...(language && { language, lexicon }),
    ...(help && { help }),
    guesses,
    gaveUp: !guesses.includes(secret),
    elsewhere: true,
  };
}
