/** Our seat in a live room, kept so that a reload or a closed tab does not lose it. */

import * as v from "valibot";
import { keptPerTab, SITE } from "./webStorage";

const SEAT = v.object({
  /** The secret that claims the seat. */
  token: v.string(),
  code: v.string(),
  /** When this was last stored, in ms since 1970. */
  at: v.optional(v.number()),
  /** The room as we last saw it, so that a reload can show it while the server is out of reach. */
  state: v.optional(v.unknown()),
});

export type Seat = v.InferOutput<typeof SEAT>;

/** Each tab has its own, so two tabs of one browser can be two players. */
export const seatIn = (game: string) => keptPerTab(`anadrome/seat/2/${game}${SITE}`, SEAT);

/** A seat that we have left, until the server has heard so. */
export const seatLeft = keptPerTab(`anadrome/seat/2/left${SITE}`, SEAT);

/** Our last seat in a room of that game. With a code, only a seat in that room. */
export const recallSeat = (game: string, code?: string): Seat | undefined =>
  seatIn(game).recall((seat) => seat.code === (code ?? seat.code));

/** The server closes a room that has been idle for this long. */
const IDLE_MS = 30 * 60 * 1000;

export const isProbablyOpen = (seat: Seat): boolean => Date.now() - (seat.at ?? 0) < IDLE_MS;

/** The code of a room that we have a seat in. */
export const openRoomCode = (game: string): string | undefined =>
  seatIn(game).recall(isProbablyOpen)?.code;
