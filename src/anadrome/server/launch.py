"""Running the app under uvicorn."""

import asyncio
import errno
import gc
import logging
import socket
import ssl
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn
from fastapi import FastAPI

from anadrome.rooms.frames import LARGEST_FRAME
from anadrome.runtime.errors import AnadromeError, InputError, UnavailableError, excerpt
from anadrome.server import hangman, ports, rooms
from anadrome.server.deadline import DeadlineProtocol, SocketProtocol


def configure(
    app: FastAPI, host: str, port: int, cert: Path | None = None, key: Path | None = None
) -> uvicorn.Config:
    """Raises `InputError` for a bad certificate. Without `key`, `cert` must hold the key too."""
    if cert:
        _check_pem(cert, "CERTIFICATE", "`cert`")
        if b"ENCRYPTED" in _check_pem(key or cert, "PRIVATE KEY", "`key`"):
            raise InputError(f"The key in {key or cert} has a passphrase. Give one that has none.")
    config = uvicorn.Config(
        app,
        host,
        port,
        log_level="warning",
        proxy_headers=False,
        http=DeadlineProtocol,
        ws=SocketProtocol,
        ws_max_size=LARGEST_FRAME,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=0,  # Ctrl-C waits for no search
        ssl_certfile=cert,
        ssl_keyfile=key,
    )
    try:
        config.load()
    except ssl.SSLError as error:
        raise InputError(
            f"Cannot use the certificate {cert} with the key in {key or cert}: one is damaged or "
            "too weak, or they do not match. Give a matching pair of PEM files."
        ) from error
    return config


def run_server(config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
    """Serves until Ctrl-C, and calls `on_ready` once it is listening."""

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            try:
                await super().startup(sockets)
            except SystemExit as error:  # uvicorn exits when it cannot bind
                raise _cannot_listen(config, error.__context__) from error
            except ValueError as error:  # a malformed host, like "a..b"
                await self.lifespan.shutdown()
                raise _cannot_listen(config, error) from error
            on_ready()

    logging.getLogger("uvicorn.error").addFilter(_is_worth_showing)
    raise_open_file_limit()
    # A garbage collection pauses every game. So collect young objects in small batches, old ones
    # rarely, and those from start-up never.
    gc.freeze()
    gc.set_threshold(700, 1, 1000)
    Server(config).run()


def _check_pem(path: Path, label: str, argument: str) -> bytes:
    """Returns the file's text. OpenSSL's own errors name neither the file nor the fault."""
    remedy = f"Give {argument} a PEM file that holds a {label.lower()}."
    try:
        with path.open("rb") as file:
            text = file.read(1 << 20)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. {remedy}") from error
    if f"{label}-----".encode() not in text:
        raise InputError(f"{path} has no {label.lower()}. {remedy}")
    return text


def _cannot_listen(config: uvicorn.Config, cause: BaseException | None) -> AnadromeError:
    if getattr(cause, "errno", None) == errno.EADDRINUSE:
        return ports.busy(config.port)
    if isinstance(cause, PermissionError):
        return UnavailableError(f"The system reserves port {config.port}. Choose another `port`.")
    return InputError(
        f"Cannot listen on {excerpt(config.host)}: it is not an address of this machine. "
        'Give `host="127.0.0.1"`, or 0.0.0.0 to let other devices in.'
    )


def _is_worth_showing(record: logging.LogRecord) -> bool:
    """False for what uvicorn logs on Ctrl-C, on a frame of bad UTF-8, and when it cannot bind."""
    error = record.exc_info[1] if record.exc_info else None
    is_routine = str(record.msg).startswith(("Invalid UTF-8", "Cancel "))
    is_unbound = isinstance(record.msg, OSError)
    return not (is_routine or is_unbound or isinstance(error, asyncio.CancelledError))


def raise_open_file_limit() -> None:
    """Each connection is an open file, and a process may start with a limit of only 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = hangman.MOST_CONNECTIONS + rooms.MOST_CONNECTIONS + 1024
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < allowed:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
