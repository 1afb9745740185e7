/** Shares a game as a link that carries its board and everyone's words. */

import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { formatChallenge, MOST_PLAYERS } from "../../engine/boggle/challenge";
import { dealOf, formatLink } from "../../engine/boggle/deal";
import { foundInTime, scoreOf, solutionOf } from "../../engine/boggle/game";
import { dayOf } from "../../engine/boggle/id";
import { type BoggleGame, resultOf } from "../../engine/boggle/record";
import { playerOf } from "../../engine/boggle/results";
import { Button } from "../kit/Button";
import { Sheet } from "../kit/Sheet";
import { linkTo, share } from "../kit/share";
import { plural, withHints } from "../kit/text";
import { dateOf } from "./captions";
import { myName, NameField } from "./NameField";

/** Whether the link can carry players' words. If not, it links to the board alone. */
const hasPlayers = (game: BoggleGame): boolean =>
  !!game.solution && !game.day && (foundInTime(game).length > 0 || !!game.others?.length);

export function ShareButton({
  game,
  ...look
}: { game: BoggleGame } & ComponentProps<typeof Button>) {
  const [isAsking, setAsking] = useState(false);
  const leftOut = game.others?.slice(MOST_PLAYERS - 1).map(({ name }) => name) ?? [];
  const mustAsk = hasPlayers(game) && (!myName() || leftOut.length > 0);
  function send() {
    setAsking(false);
    share(messageOf(game), linkTo(linkOf(game)));
  }
  return (
    <>
      <Button {...look} onClick={mustAsk ? () => setAsking(true) : send} />
      {isAsking && (
        <Sheet title="Share" onClose={() => setAsking(false)}>
          <form class="stack" onSubmit={send}>
            <NameField />
            <p class="field-hint">
              The link carries your name and your words. A friend sees them after playing.
              {leftOut.length > 0 &&
                ` It holds ${MOST_PLAYERS} players, so it leaves out ${leftOut.join(", ")}.`}
            </p>
            <Button type="submit" kind="primary" icon="share" disabled={!myName()}>
              Share the link
            </Button>
          </form>
        </Sheet>
      )}
    </>
  );
}

function linkOf(game: BoggleGame): string {
  if (!hasPlayers(game)) {
    return formatLink({
      ...dealOf(game),
      rival: (!game.day && scoreOf(game).regular) || undefined,
    });
  }
  const players = [...(game.others ?? []).slice(0, MOST_PLAYERS - 1), playerOf(game, myName())];
  return formatChallenge(dealOf(game), solutionOf(game), players);
}

function messageOf(game: BoggleGame): string {
  const hints = game.assisted ? "with help" : withHints(game);
  const help = hints && `, ${hints},`;
  if (game.day) return `I found ${resultOf(game)}${help} in the Boggle puzzle for ${dateOf(game)}.`;
  const board = dayOf(game.id) ? `the daily Boggle board for ${dateOf(game)}` : "this Boggle board";
  const points = scoreOf(game).regular;
  if (points === 0) return `Try ${board}.`;
  const words = plural(foundInTime(game).length, "word");
  return `I scored ${plural(points, "point")} with ${words}${help} on ${board}.`;
}
