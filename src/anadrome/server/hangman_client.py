"""The cracker's connection to a Hangman server, ours or another."""

import socket
import ssl
import time
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from threading import Event, Lock, Thread

from websockets.client import ClientProtocol
from websockets.exceptions import InvalidURI, WebSocketException
from websockets.frames import DATA_OPCODES, Frame
from websockets.protocol import State
from websockets.uri import WebSocketURI, parse_uri

from anadrome.runtime.errors import MalformedError, UnavailableError, excerpt

PING_SECONDS = 4.0
"""The older server drops a client after ten silent seconds, which a first compile can take."""


class DisconnectedError(UnavailableError):
    """The server refused the connection, dropped it or fell silent."""


def parse_address(url: str) -> WebSocketURI:
    try:
        return parse_uri(url)
    except (InvalidURI, ValueError) as error:
        raise MalformedError(
            f"{excerpt(url)} is not a WebSocket address. Give one like ws://localhost:5522/ws."
        ) from error


def authority(address: WebSocketURI) -> str:
    return (
        f"[{address.host}]:{address.port}"
        if ":" in address.host
        else f"{address.host}:{address.port}"
    )


class Client:
    """A WebSocket that waits on the calling thread.

    The library's own client hands each frame from one thread to another, which takes longer than
    a game server takes to answer. So this drives the library's protocol over a plain socket.
    """

    def __init__(self, address: WebSocketURI, patience: float) -> None:
        self._address = address
        self._patience = patience
        self._protocol = ClientProtocol(address, max_size=1 << 16)
        self._frames: deque[Frame] = deque()
        self._outbox: list[str] = []
        self._in_use = Lock()
        self._last_sent = time.monotonic()

    def __enter__(self) -> "Client":
        with ExitStack() as stack:
            try:
                self._socket = stack.enter_context(self._dial())
                self._shake_hands()
            except (OSError, UnicodeError, WebSocketException) as error:
                raise self._failure("Cannot connect to", error) from error
            stack.callback(self._say_goodbye)
            stack.enter_context(self._keeping_alive())
            self._open = stack.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self._open.close()

    def send(self, message: str) -> None:
        """Queues a message. It leaves with the next `recv`, so that several go in one write."""
        self._outbox.append(message)

    def recv(self) -> bytes:
        deadline = time.monotonic() + self._patience
        with self._in_use:
            try:
                self._transmit(self._outbox)
                self._outbox.clear()
                while not (self._frames and self._frames[-1].fin):
                    self._read(deadline)
            except (OSError, WebSocketException) as error:
                raise self._failure("Lost the connection to", error) from error
            message = b""
            while not (frame := self._frames.popleft()).fin:
                message += frame.data
            return message + frame.data

    def _dial(self) -> socket.socket:
        host, port = self._address.host, self._address.port
        plain = socket.create_connection((host, port), self._patience)
        plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        if self._address.secure:
            return ssl.create_default_context().wrap_socket(plain, server_hostname=host)
        return plain

    def _shake_hands(self) -> None:
        deadline = time.monotonic() + self._patience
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
                self._frames.append(event)
        self._flush()  # a pong, perhaps

    def _transmit(self, messages: list[str]) -> None:
        for message in messages:
            self._protocol.send_text(message.encode())
            self._last_sent = time.monotonic()
        self._flush()

    def _flush(self) -> None:
        if data := b"".join(self._protocol.data_to_send()):
            self._socket.sendall(data)

    @contextmanager
    def _keeping_alive(self) -> Iterator[None]:
        closed = Event()

        def ping_when_idle() -> None:
            while not closed.wait(PING_SECONDS):
                with self._in_use, suppress(OSError, WebSocketException):  # `recv` will report it
                    if time.monotonic() - self._last_sent >= PING_SECONDS:
                        self._transmit(['{"action": "ping"}'])

        Thread(target=ping_when_idle, daemon=True).start()
        try:
            yield
        finally:
            closed.set()

    def _say_goodbye(self) -> None:
        with self._in_use, suppress(OSError, WebSocketException):
            self._protocol.send_close(1000)
            self._flush()

    def _failure(self, what: str, error: Exception) -> DisconnectedError:
        match error:
            case ConnectionRefusedError():
                cause = "the connection was refused"
            case TimeoutError():
                cause = f"timed out, with no answer in {self._patience:g} s"
            case ssl.SSLCertVerificationError():
                cause = f"its certificate is not trusted ({error.verify_message})"
            case ConnectionError():
                cause = "it closed the connection"
            case _:
                cause = getattr(error, "strerror", None) or str(error)
        return DisconnectedError(
            f"{what} the server at {authority(self._address)}: {cause}. "
            "Check that a Hangman server is running there, or give another -url."
        )
