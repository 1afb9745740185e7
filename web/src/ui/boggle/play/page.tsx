/** `#N3E0` opens that board, `#/play` resumes the current game, and `#/play/new` starts one. */

import { useLayoutEffect } from "preact/hooks";
import { parseLink } from "../../../engine/boggle/deal";
import { Loading } from "../../kit/Empty";
import { toast } from "../../kit/toast";
import { useAsync } from "../../kit/useAsync";
import { defining, navigate, type PageProps, type Route, rewriteAddress } from "../../shell/router";
import { addressOf } from "../captions";
import { adopt, current, gameFor, nextGame, RESUME, restore } from "../current";
import type { Session } from "../session";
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
  return <Loading>Shaking the dice…</Loading>;
}

async function open({ path, query }: Route, signal: AbortSignal): Promise<Session> {
  const id = path.join("/");
  const resumed = id === "" && (await restore());
  if (resumed) {
    resumed.paused.value = false;
    return resumed;
  }
  const link = id === "" || id === "new" ? undefined : parseLink(id, query);
  const game = await (link ? gameFor(link, history.state?.game) : nextGame());
  signal.throwIfAborted();
  const last = current.peek();
  const session = adopt(game);
  if (last && last !== session) offerWayBack(last);
  if (link?.rival !== undefined) session.change({ rival: link.rival });
  return session;
}

function offerWayBack({ game, timeUp }: Session): void {
  if (game.peek().entries.length === 0 || timeUp.peek()) return;
  const run = () => {
    adopt(game.peek());
    navigate(RESUME, { replace: true });
  };
  toast("Your last game is in History", { label: "Go back", run });
}
