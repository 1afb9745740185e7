"""Claiming a port, and finding out who holds a busy one."""

import errno
import json
import socket
import ssl
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

from anadrome.runtime.errors import AnadromeError, InputError, UnavailableError, excerpt

_KNOCK_SECONDS = 0.1  # loopback connects at once, but Windows takes two seconds to refuse
_ANSWER_SECONDS = 3.0
_REACHED_AS_LOCALHOST = {"127.0.0.1", "::1", "0.0.0.0", "::", ""}


def address(port: int, *, secure: bool, host: str = "localhost") -> str:
    """The app's address. It says `localhost` if it can: browser storage belongs to one origin."""
    name = "localhost" if host in _REACHED_AS_LOCALHOST else f"[{host}]" if ":" in host else host
    return f"{'https' if secure else 'http'}://{name}:{port}"


def running_at(port: int) -> str | None:
    """The app's address, if Anadrome already answers on this machine at that port."""
    with suppress(TimeoutError):  # one that is silent once is not asked again
        for secure in (False, True):
            if _says_anadrome(port, secure):
                return address(port, secure=secure)
    return None


def listen(host: str, port: int) -> socket.socket:
    """Claims the port. A busy one is an error: moving to another would hide the player's data."""
    with suppress(OSError), _knock(port):
        # Binding may still succeed, on another of localhost's addresses than the browser will try.
        raise _busy(port)
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        found = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)
        listener = socket.create_server(found[0][4], family=family, backlog=2048)
    except (OSError, ValueError) as error:
        raise _refusal(host, port, error) from error
    # Connections inherit this. Without it, the second of two small writes waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _knock(port: int) -> socket.socket:
    return socket.create_connection(("localhost", port), _KNOCK_SECONDS)


def _says_anadrome(port: int, secure: bool) -> bool:
    try:
        with closing(HTTPConnection("localhost", port)) as connection:
            connection.sock = _knock(port)
            connection.sock.settimeout(_ANSWER_SECONDS)
            if secure:
                connection.sock = _trusting().wrap_socket(connection.sock)
            connection.request("GET", "/api/about")
            about = json.loads(connection.getresponse().read(500))
    except TimeoutError:
        raise
    except (OSError, HTTPException, ValueError):
        return False
    return isinstance(about, dict) and about.get("name") == "anadrome"


def _trusting() -> ssl.SSLContext:
    """We send nothing private, and the certificate may not name localhost."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


def _refusal(host: str, port: int, error: Exception) -> AnadromeError:
    if getattr(error, "errno", None) == errno.EADDRINUSE:
        return _busy(port)
    if isinstance(error, PermissionError):
        return UnavailableError(f"The system keeps port {port} from us. Choose another `port`.")
    return InputError(
        f"Cannot listen on {excerpt(host)}: it is no address of this machine. "
        'Give `host="127.0.0.1"`, or 0.0.0.0 to let other devices in.'
    )


def _busy(port: int) -> UnavailableError:
    return UnavailableError(
        f"Port {port} is in use by another program. Stop that program, or choose "
        "another `port` (the browser keeps a separate history for each port)."
    )
