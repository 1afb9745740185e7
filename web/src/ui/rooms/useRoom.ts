import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { hasServer } from "../../network/api";
import { RoomClient, type SeatRequest } from "../../network/room";
import { recallSeat } from "../../storage/seats";
import { useAnswer } from "../kit/useAsync";

/** A room's link is the game's page, then the link's version, then the code: `#/room/1/BCDFG`. */
export const roomAddress = (page: string, code: string): string => `${page}/1/${code}`;

/** The code in the parts of an address that follow the game's page. Null if there is none to read. */
export const codeIn = ([version, code]: string[]): string | null =>
  version === "1" && code ? code.toUpperCase() : null;

const ASK_AGAIN_MS = 3000;

/**
 * The connection to a room, for as long as a view is shown. It starts in our seat in the room with
 * that code, if we have one. `enter` asks for another seat, or disconnects if given undefined.
 */
export function useRoom<View>(game: string, linkedCode?: string) {
  const [request, enter] = useState<SeatRequest | undefined>(() => recallSeat(game, linkedCode));
  const client = useMemo(() => request && new RoomClient<View>(game, request), [request]);
  useLayoutEffect(() => () => client?.close(), [client]);
  const code = useRef(linkedCode);
  code.current = client?.state.value?.code ?? code.current;
  const rejoin = () => enter(recallSeat(game, code.current));
  const { value: isServed, fresh, retry } = useAnswer(hasServer, client?.status.value);
  useEffect(() => {
    const timer = fresh === false ? setTimeout(retry, ASK_AGAIN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [fresh]);
  return { client, code: code.current, isServed, enter, rejoin };
}

export const UNREADABLE_LINK = "That link is cut short, or from another version of Anadrome.";
export const WHY_CLOSED = "The server was restarted, or the room was idle for too long.";
