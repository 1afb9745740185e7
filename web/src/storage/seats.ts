/** Our seat in a live room, kept so that a reload or a closed tab does not lose it. */

import * as v from "valibot";
import { attempt } from "./webStorage";

const SEAT = v.object({
  /** The secret that claims the seat. */
  token: v.string(),
  code: v.string(),
  /** Whatever the game must not lose, such as words that are yet to reach the server. */
  notes: v.optional(v.unknown()),
  /** When this was last stored, in ms since 1970. */
  at: v.optional(v.number()),
});

export type Seat = v.InferOutput<typeof SEAT>;

// A tab prefers its own copy, so two tabs of one browser can be two players.
const STORES = [() => sessionStorage, () => localStorage];

const keyOf = (game: string) => `anadrome/seat/1/${game}`;

const seatIn = (store: () => Storage, game: string): Seat | undefined =>
  attempt(() => v.parse(SEAT, JSON.parse(store().getItem(keyOf(game)) ?? "")));

/** Our last seat in a room of that game. With a code, only a seat in that room. */
export const recallSeat = (game: string, code?: string): Seat | undefined =>
  STORES.map((store) => seatIn(store, game)).find(
    (seat) => seat && seat.code === (code ?? seat.code),
  );

/** The server closes a room that has been idle for this long. */
const IDLE_MS = 30 * 60 * 1000;

/** The code of a room that we have a seat in, unless it has probably closed. */
export function openRoomCode(game: string): string | undefined {
  const seat = recallSeat(game);
  return Date.now() - (seat?.at ?? 0) < IDLE_MS ? seat?.code : undefined;
}

export function rememberSeat(game: string, seat: Seat): void {
  const text = JSON.stringify({ ...seat, at: Date.now() });
  for (const store of STORES) attempt(() => store().setItem(keyOf(game), text));
}

export function forgetSeat(game: string, token: string): void {
  for (const store of STORES) {
    if (seatIn(store, game)?.token === token) store().removeItem(keyOf(game));
  }
}
