import { openRoomCode } from "../../../storage/seats";
import { roomAddress } from "../../rooms/useRoom";

export const TOGETHER = "#/together";
export const ROOM = "#/room";
export const TABLE = "#/table";

/** The Boggle room that we have a seat in, if any. */
export function openRoom() {
  const code = openRoomCode("boggle");
  return code ? { code, address: roomAddress(ROOM, code) } : undefined;
}
