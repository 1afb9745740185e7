/** A seat in a live room of any game. It reconnects by itself, and keeps the room's latest state. */

import { batch, signal } from "@preact/signals";
import { isProbablyOpen, type Seat, seatIn, seatLeft } from "../storage/seats";

export interface RoomState<View> {
  code: string;
  /** The IDs of our own seat and of the host's. */
  you: string;
  host: string | null;
  players: { id: string; name: string; here: boolean }[];
  game: View;
  /** When this state arrived, in ms since 1970. The times in `game` count from then. */
  arrived: number;
}

type Frame<View> =
  | ({ message: "state" } & RoomState<View>)
  | { message: "error"; reason: string }
  | { message: "gone" | "replaced" | "pong" | "judged" };

type Action = { action: string } & Record<string, unknown>;

/** How to get a seat: make a room with some options, join one, or go back to our own. */
export type SeatRequest =
  { name?: string; options: object } | { name?: string; code: string } | Seat;

const PING_MS = 5000;
const RETRY_MS = 1000;

/** A phone's connection can die without closing. One that is silent for this long is replaced. */
const LONGEST_SILENCE_MS = 4000;

/** The server may have to load a game's words before it makes the first room. */
const LONGEST_CREATE_MS = 30_000;

// Plain HTTP has no `crypto.randomUUID`, but it does have this.
const newToken = () => crypto.getRandomValues(new Uint32Array(6)).join("").slice(0, 64);

export class RoomClient<View> {
  readonly state = signal<RoomState<View> | undefined>(undefined);
  /** "replaced" means that another tab has the seat, and "gone" that the seat no longer exists. */
  readonly status = signal<"connecting" | "connected" | "refused" | "replaced" | "gone">(
    "connecting",
  );
  /** Why the server refused our last action. The next state clears it. */
  readonly refusal = signal<string | undefined>(undefined);
  private seat: Seat;
  private isLeaving = false;
  private socket?: WebSocket;
  private watchdog?: number;
  private readonly pinging = setInterval(() => this.send({ action: "ping" }), PING_MS);

  constructor(
    private readonly game: string,
    private readonly request: SeatRequest,
  ) {
    this.seat = "token" in request ? request : { token: newToken(), code: "" };
    if (isProbablyOpen(this.seat)) this.state.value = this.seat.state as RoomState<View>;
    this.connect();
  }

  /** Drops the action if we are not connected. The next state shows that it did not happen. */
  send(action: Action): void {
    if (this.status.peek() !== "connected") return;
    this.socket?.send(JSON.stringify(action));
    this.watchdog ??= window.setTimeout(() => this.connect(), LONGEST_SILENCE_MS);
  }

  /** Gives up the seat for good. If the server is out of reach, this goes on trying by itself. */
  leave(): void {
    const { token, code } = this.seat;
    this.isLeaving = true;
    this.forgetSeat();
    seatLeft.keep({ token, code, at: Date.now() });
    this.send({ action: "leave" });
  }

  /** Disconnects, and keeps the seat. */
  close(): void {
    if (this.isLeaving) return;
    clearInterval(this.pinging);
    this.hangUp();
  }

  private forgetSeat(): void {
    for (const kept of [seatIn(this.game), seatLeft]) {
      kept.forget(({ token }) => token === this.seat.token);
    }
  }

  private connect(): void {
    this.hangUp();
    this.status.value = "connecting";
    const opening = { ...this.opening(), game: this.game, token: this.seat.token };
    const socket = new WebSocket(new URL("rooms/1", document.baseURI).href.replace(/^http/, "ws"));
    this.socket = socket;
    this.connectIn(opening.action === "create" ? LONGEST_CREATE_MS : LONGEST_SILENCE_MS);
    socket.onopen = () => socket.send(JSON.stringify(opening));
    socket.onmessage = (event) => batch(() => this.hear(JSON.parse(event.data)));
    socket.onclose = () => {
      this.status.value = "connecting";
      this.connectIn(RETRY_MS);
    };
  }

  private opening(): Action {
    const { request } = this;
    if ("token" in request || this.seat.code) return { action: "rejoin" };
    if ("code" in request) return { action: "join", ...request };
    return { action: "create", name: request.name, ...request.options };
  }

  private hear(frame: Frame<View>): void {
    this.stopWatching();
    if (frame.message === "state") {
      const state = { ...frame, arrived: Date.now() };
      this.seat = { token: this.seat.token, code: frame.code, at: state.arrived, state };
      this.state.value = state;
      this.status.value = "connected";
      this.refusal.value = undefined;
      if (this.isLeaving) this.send({ action: "leave" });
      else seatIn(this.game).keep(this.seat);
    } else if (frame.message === "error") {
      this.refusal.value = frame.reason;
      if (this.status.peek() === "connecting") this.end("refused");
    } else if (frame.message === "gone" || frame.message === "replaced") {
      if (frame.message === "gone") this.forgetSeat();
      this.end(frame.message);
    }
  }

  private end(status: "refused" | "replaced" | "gone"): void {
    this.isLeaving = false;
    this.close();
    this.status.value = status;
  }

  private connectIn(ms: number): void {
    this.stopWatching();
    this.watchdog = window.setTimeout(() => this.connect(), ms);
  }

  private stopWatching(): void {
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
  }

  private hangUp(): void {
    this.stopWatching();
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }
}

/** Gives up a seat that an earlier visit left while it was offline. */
export function finishLeaving(): void {
  const seat = seatLeft.recall(isProbablyOpen);
  if (seat) new RoomClient("", seat).leave();
}

/** Our own seat in a room, if it has that player's name. */
export function ownSeat(game: string, code: string, name: string): Seat | undefined {
  const hasName = ({ you, players }: RoomState<unknown>) =>
    players.some((player) => player.id === you && player.name.toLowerCase() === name.toLowerCase());
  return seatIn(game).recall(
    (seat) =>
      seat.code === code.trim().toUpperCase() &&
      !!seat.state &&
      hasName(seat.state as RoomState<unknown>),
  );
}
