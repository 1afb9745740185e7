"""Claiming the port and running the server."""

import errno
import json
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import NamedTuple

import uvicorn
from fastapi import FastAPI

from anadrome.runtime.errors import InputError, UnavailableError
from anadrome.server.guards import LARGEST_MESSAGE


class Certificate(NamedTuple):
    chain: Path
    key: Path | None
    """None when the chain's file holds the key too."""


def address(port: int, certificate: Certificate | None = None) -> str:
    """The app's address. It always says `localhost`, as browser storage belongs to one origin."""
    return f"{'https' if certificate else 'http'}://localhost:{port}"


def is_ours(port: int) -> bool:
    """Whether Anadrome already answers on this machine at that port."""
    with (
        suppress(OSError, HTTPException, ValueError, AttributeError),
        closing(HTTPConnection("localhost", port, timeout=1)) as connection,
    ):
        connection.request("GET", "/api/about")
        return bool(json.loads(connection.getresponse().read(1000)).get("name") == "anadrome")
    return False


def listen(host: str, port: int) -> socket.socket:
    """Claims the port. A busy one is an error: moving to another would hide the player's data."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise UnavailableError(
                f"Port {port} is in use by another program. Stop that program, or choose "
                "another --port (the browser keeps a separate history for each port)."
            ) from error
        raise InputError(f"Cannot listen on {host}:{port}: {error.strerror}.") from error
    # Connections inherit this. Without it, the second of two small writes waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run_server(
    app: FastAPI,
    listener: socket.socket,
    certificate: Certificate | None,
    on_ready: Callable[[], None],
) -> None:
    """Serves until Ctrl-C."""
    config = uvicorn.Config(
        app,
        log_level="warning",
        proxy_headers=False,
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=1,
        ssl_certfile=certificate and certificate.chain,
        ssl_keyfile=certificate and certificate.key,
    )
    try:
        config.load()
    except OSError as error:
        raise InputError(
            f"Cannot use the certificate and key: {error.strerror}. Both must be PEM files."
        ) from error
    on_ready()
    uvicorn.Server(config).run([listener])
