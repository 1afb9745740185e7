import { playedElsewhere } from "../../engine/guessing/elsewhere";
import type { PlayedGame } from "../../engine/guessing/pasted";
import { rulesFollowed, turnsOf } from "../../engine/guessing/rules";
import type { Rules } from "../../engine/guessing/variants";
import type { Helped } from "../../engine/help";
import { isDeleted } from "../../engine/record";
import { allGames, amendGame } from "../../storage/games";
import { navigate } from "../shell/router";
import { reviewHref } from "./captions";

/** Opens the review of a game that the player entered, and keeps the game unless it is known. */
export async function reviewAndKeep(rules: Rules, played: PlayedGame & Helped): Promise<void> {
  const { secret, guesses } = played;
  const variant = rulesFollowed({ ...rules, ...played }, turnsOf(rules, guesses, secret));
  navigate(reviewHref(variant, secret, guesses));
  const game = playedElsewhere(variant, played, Date.now());
  const past = await allGames(rules.game);
  const isSame = (each: (typeof past)[number]) =>
    "guesses" in each && each.secret === secret && `${each.guesses}` === `${game.guesses}`;
  if (past.some((each) => isSame(each) && !isDeleted(each))) return;
  // Entering a deleted game again brings it back.
  const deletions = past.find(({ key }) => key === game.key)?.deletions ?? 0;
  await amendGame({ ...game, deletions: deletions + (deletions % 2) });
}
