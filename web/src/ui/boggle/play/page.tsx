/**
 * `#N3E0` opens that board, and `#N3E0?again` starts it afresh. `#/play` resumes the current game.
 * `#/play/new` starts one, `#/play/link` one to share, `#/play/all` one with no timer,
 * `#/play/daily` opens today's board, and `#/play/puzzle` today's puzzle. Add `?day=2030-01-31` to
 * either for another day's.
 */

import { useLayoutEffect } from "preact/hooks";
import { type Link, parseLink } from "../../../engine/boggle/deal";
import { scoreOf } from "../../../engine/boggle/game";
import { dayOf } from "../../../engine/boggle/id";
import type { BoggleGame } from "../../../engine/boggle/record";
import { InputError } from "../../../engine/errors";
import { today } from "../../../engine/wordle/game";
import type { Session } from "../../../state/session";
import { Button } from "../../kit/Button";
import { Loading } from "../../kit/Empty";
import { toast, withdrawAction } from "../../kit/toast";
import { useAsync } from "../../kit/useAsync";
import { defining, type PageProps, type Route, rewriteAddress } from "../../shell/router";
import { addressOf } from "../captions";
import {
  adopt,
  current,
  dailyGame,
  dailyPuzzle,
  forSharing,
  freshGame,
  gameFor,
  nextGame,
  playedOn,
  restore,
  resume,
  untimedGame,
} from "../current";
import { Game } from "./Game";
import { Trouble } from "./Trouble";
import "./play.css";

export default function Play({ route }: PageProps) {
  const { value: session, error, loading } = useAsync((signal) => open(route, signal), [route]);
  const isOnShow = !loading && defining.value === null;
  useLayoutEffect(() => {
    // The address links to the board. The history state says which game on it this is.
    const game = session?.game.peek();
    if (game && isOnShow) rewriteAddress(addressOf(game), { game: game.key });
  }, [session, isOnShow]);
  if (error) return <Trouble error={error} route={route} />;
  if (session) return <Game key={session.game.peek().key} session={session} />;
  // A full page here would be laid out and then replaced at once, delaying the board.
  return (
    <Loading>
      Shaking the dice… <Button href="#/">Home</Button>
    </Loading>
  );
}

async function open({ path, query }: Route, signal: AbortSignal): Promise<Session> {
  const id = path.join("/");
  const resumed = id === "" && (await restore());
  if (resumed) {
    resumed.paused.value = false;
    return resumed;
  }
  const linked = query.has("again") ? freshGame : linkedGame;
  const game = await (STARTS.get(id || "new")?.(query) ?? linked(parseLink(id, query)));
  signal.throwIfAborted();
  const last = current.peek();
  const session = adopt(game);
  if (last && last !== session) offerWayBack(last);
  if (game.rival !== null) session.change({ rival: game.rival });
  return session;
}

const STARTS = new Map<string, (query: URLSearchParams) => Promise<BoggleGame>>([
  ["new", () => nextGame()],
  ["link", async () => forSharing(await nextGame())],
  ["all", untimedGame],
  ["daily", (query) => dailyGame(dayIn(query))],
  ["puzzle", (query) => dailyPuzzle(dayIn(query))],
]);

function dayIn(query: URLSearchParams): string {
  const day = query.get("day") ?? today();
  const isDay = /^2\d{3}-/.test(day) && today(new Date(`${day}T12:00`)) === day;
  if (!isDay) throw new InputError("A day is written like 2030-01-31, from 2000 on.");
  if (day > today()) throw new InputError("That day has not come yet.");
  return day;
}

/** A link with a score may be a friend's reply, so it goes back to our own game on that board. */
async function linkedGame({ rival, ...link }: Link): Promise<BoggleGame> {
  if (rival === undefined) return gameFor(link, history.state?.game);
  const played = (await playedOn(link)).find(({ room }) => !room);
  // Such a link names no sender. If it has our own score, it is taken to be ours.
  if (played && scoreOf(played).regular === rival) return played;
  return { ...(played ?? (await gameFor(link))), rival };
}

const isDaily = ({ day, id }: BoggleGame) => !!(day ?? dayOf(id));

function offerWayBack({ game, timeUp }: Session): void {
  withdrawAction(); // an earlier offer may be of the game that is now open
  if (game.peek().entries.length === 0 || timeUp.peek()) return;
  // Home leads back to each daily game, so going from one to another loses nothing.
  if ([game, current.peek()?.game].every((each) => each && isDaily(each.peek()))) return;
  const run = () => resume(game.peek(), { replace: true });
  toast("Your last game is in History", { label: "Go back", run });
}
