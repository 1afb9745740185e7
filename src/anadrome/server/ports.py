"""Finding out who holds the app's port."""

import json
import socket
import ssl
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection

from anadrome.runtime.errors import UnavailableError
from anadrome.server.addresses import address

_CONNECT_SECONDS = 0.1  # loopback connects at once, but Windows takes two seconds to refuse
_ANSWER_SECONDS = 3.0


def running_at(port: int) -> str | None:
    """The address of an Anadrome that has this port, or None if nothing answers there.

    Raises `UnavailableError` if another program answers. Binding could still succeed, say on IPv4
    while that program has IPv6, but then the browser might reach the wrong one.
    """
    try:
        socket.create_connection(("localhost", port), _CONNECT_SECONDS).close()
    except OSError:
        return None
    unchecked = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # its certificate may not name localhost
    unchecked.check_hostname, unchecked.verify_mode = False, ssl.CERT_NONE
    for connection in (
        HTTPConnection("localhost", port, timeout=_ANSWER_SECONDS),
        HTTPSConnection("localhost", port, timeout=_ANSWER_SECONDS, context=unchecked),
    ):
        try:
            with closing(connection):
                connection.request("GET", "/api/about")
                if json.loads(connection.getresponse().read(500))["name"] == "anadrome":
                    return address(port, secure=isinstance(connection, HTTPSConnection))
        except TimeoutError:
            break
        except (OSError, HTTPException, ValueError, LookupError, TypeError):
            continue
    raise busy(port)


def busy(port: int) -> UnavailableError:
    """We never move to another port by ourselves, because that would hide the player's data."""
    return UnavailableError(
        f"Port {port} is in use by another program. Stop that program, or choose "
        "another `port` (the browser keeps a separate history for each port)."
    )
