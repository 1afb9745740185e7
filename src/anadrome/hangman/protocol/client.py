"""The cracker's connection to a Hangman server, ours or another."""

import socket
import ssl
import time
from collections import deque
from contextlib import ExitStack, suppress
from threading import Event, RLock, Thread
from urllib.parse import unquote

from websockets.client import ClientProtocol
from websockets.exceptions import InvalidStatus, InvalidURI, PayloadTooBig, WebSocketException
from websockets.frames import DATA_OPCODES, CloseCode, Frame
from websockets.protocol import State
from websockets.uri import parse_uri

from anadrome.rooms.frames import LARGEST_FRAME
from anadrome.runtime.errors import MalformedError, UnavailableError, excerpt

PING_SECONDS = 4.0
"""The original Elixir server drops a client that is silent for 10 s, as while Numba compiles."""


class DisconnectedError(UnavailableError):
    """The server refused the connection, dropped it or fell silent."""


class Server:
    """Where a Hangman server is, and how many seconds it is given to answer."""

    def __init__(self, url: str, timeout: float) -> None:
        try:
            self.address = parse_uri(url)
            user = self.address.username or ""
            if not url.isprintable() or " " in url or ":" in unquote(user):
                raise ValueError(url)
        except (InvalidURI, ValueError) as error:
            raise MalformedError(
                f"{excerpt(url)} is not a WebSocket address. Give one like ws://localhost:5522/ws."
            ) from error
        self.timeout = timeout
        host, port = self.address.host, self.address.port
        self.authority = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
        scheme = "https" if self.address.secure else "http"
        self.words_url = f"{scheme}://{self.authority}/hangman/words"
        """Where it lists its secrets, if it is one of ours."""


class Client:
    """A WebSocket that waits on the calling thread.

    The library's own client hands each frame from one thread to another, which takes longer than
    a game server takes to answer. So this drives the library's protocol over a plain socket.
    """

    def __init__(self, server: Server) -> None:
        self._server = server
        self._protocol = ClientProtocol(server.address, max_size=LARGEST_FRAME)
        self._inbox: deque[bytes] = deque()
        self._fragments = b""
        self._in_use, self._closed = RLock(), Event()
        self._last_sent = time.monotonic()

    def __enter__(self) -> "Client":
        with ExitStack() as stack:
            try:
                self._socket = stack.enter_context(self._dial())
                self._shake_hands()
            except (OSError, UnicodeError, WebSocketException) as error:
                raise self._failure("Cannot connect to", error) from error
            stack.pop_all()
        Thread(target=self._ping_when_idle, daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._closed.set()
        with self._socket, self._in_use, suppress(OSError, WebSocketException):
            self._protocol.send_close(CloseCode.NORMAL_CLOSURE)
            self._flush()

    def send(self, message: str) -> None:
        """Queues a message. It leaves with the next `recv`, so that several go in one write."""
        with self._in_use, suppress(WebSocketException):  # `recv` will report it
            self._protocol.send_text(message.encode())
            self._last_sent = time.monotonic()

    def recv(self) -> bytes:
        deadline = time.monotonic() + self._server.timeout
        with self._in_use:
            try:
                self._flush()
                while not self._inbox:
                    self._read(deadline)
            except (OSError, WebSocketException) as error:
                raise self._failure("Lost the connection to", error) from error
            return self._inbox.popleft()

    def _dial(self) -> socket.socket:
        host, port = self._server.address.host, self._server.address.port
        plain = socket.create_connection((host, port), self._server.timeout)
        plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        if self._server.address.secure:
            return ssl.create_default_context().wrap_socket(plain, server_hostname=host)
        return plain

    def _shake_hands(self) -> None:
        deadline = time.monotonic() + self._server.timeout
        self._protocol.send_request(self._protocol.connect())
        self._flush()
        while self._protocol.state is State.CONNECTING:
            self._read(deadline)
            if self._protocol.handshake_exc:
                raise self._protocol.handshake_exc

    def _read(self, deadline: float) -> None:
        if self._protocol.state in (State.CLOSING, State.CLOSED):
            raise self._protocol.parser_exc or ConnectionResetError()
        if (seconds := deadline - time.monotonic()) <= 0:
            raise TimeoutError
        self._socket.settimeout(seconds)
        if not (data := self._socket.recv(1 << 16)):
            raise ConnectionResetError
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Frame) and event.opcode in DATA_OPCODES:
                self._gather(event)
        self._flush()  # the protocol may have queued a pong

    def _gather(self, frame: Frame) -> None:
        self._fragments += frame.data
        if frame.fin:
            self._inbox.append(self._fragments)
            self._fragments = b""

    def _flush(self) -> None:
        if data := b"".join(self._protocol.data_to_send()):
            self._socket.sendall(data)

    def _ping_when_idle(self) -> None:
        while not self._closed.wait(PING_SECONDS):
            with self._in_use, suppress(OSError):  # `recv` will report it
                if time.monotonic() - self._last_sent >= PING_SECONDS:
                    self.send('{"action": "ping"}')
                    self._flush()

    def _failure(self, what: str, error: Exception) -> DisconnectedError:
        match error:
            case ConnectionRefusedError():
                cause = "the connection was refused"
            case TimeoutError():
                cause = f"timed out, with no answer in {self._server.timeout:g} s"
            case ssl.SSLCertVerificationError():
                cause = f"its certificate is not trusted ({error.verify_message})"
            case PayloadTooBig():
                cause = f"it sent a frame over the limit of {LARGEST_FRAME // 1024} KB"
            case ConnectionError():
                cause = "it closed the connection"
            case InvalidStatus():
                cause = f"it answered HTTP {error.response.status_code}"
            case WebSocketException():  # its text may hold any bytes that the server sent
                cause = "what it sent is not the WebSocket protocol"
            case _:
                cause = getattr(error, "strerror", None) or str(error)
        return DisconnectedError(
            f"{what} the server at {self._server.authority}: {cause}. "
            "Check that a Hangman server is running there, or give another URL."
        )
