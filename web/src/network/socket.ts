import type { Frame, Options } from "../engine/hangman/match";

export type Action =
  | ({ action: "create_game"; game_type: "remote" } & Options)
  | { action: "join_game"; game_id: string }
  | { action: "guess_letter"; letter: string }
  | { action: "guess_word"; word: string }
  | { action: "new_game" | "ping" };

export interface Line {
  send: (action: Action) => void;
  /** Closes the socket. Neither listener is called afterwards. */
  close: () => void;
}

const PING_MS = 30_000; // the server drops a client that stays silent for minutes

/** Connects to the server's `/ws` and sends the opening action. */
export function connect(
  opening: Action,
  onFrame: (frame: Frame) => void,
  onDrop: () => void,
): Line {
  const socket = new WebSocket(new URL("ws", document.baseURI).href.replace(/^http/, "ws"));
  const send = (action: Action) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(action));
  };
  const pinging = setInterval(() => send({ action: "ping" }), PING_MS);
  const close = () => {
    clearInterval(pinging);
    socket.onmessage = socket.onclose = null;
    socket.close();
  };
  socket.onopen = () => send(opening);
  socket.onmessage = (event) => onFrame(JSON.parse(event.data));
  socket.onclose = () => {
    close();
    onDrop();
  };
  return { send, close };
}
