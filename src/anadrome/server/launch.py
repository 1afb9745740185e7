"""Running the server on a port that has been claimed."""

import asyncio
import gc
import logging
import socket
import ssl
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, NoReturn

import uvicorn
from fastapi import FastAPI

from anadrome.hangman.protocol.frames import LARGEST_FRAME
from anadrome.runtime.errors import InputError
from anadrome.server.hangman_socket import MOST_CONNECTIONS


class Certificate(NamedTuple):
    chain: Path
    key: Path | None
    """None when the chain's file holds the key too."""


def run_server(
    app: FastAPI,
    listener: socket.socket,
    certificate: Certificate | None,
    on_ready: Callable[[], None],
) -> None:
    """Serves until Ctrl-C."""
    if certificate:
        _check(certificate)
    config = uvicorn.Config(
        app,
        log_level="warning",
        proxy_headers=False,
        ws="websockets-sansio",
        ws_max_size=LARGEST_FRAME,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=0,  # Ctrl-C waits for no search
        ssl_certfile=certificate and certificate.chain,
        ssl_keyfile=certificate and certificate.key,
    )
    config.load()
    logging.getLogger("uvicorn.error").addFilter(_is_news)
    _allow_connections()
    _shorten_pauses()
    on_ready()
    uvicorn.Server(config).run([listener])


def _check(certificate: Certificate) -> None:
    """OpenSSL's own errors name neither the file nor the fault."""
    chain, key = certificate.chain, certificate.key or certificate.chain

    def refuse_to_ask() -> NoReturn:
        raise InputError(f"The key in {key} has a passphrase. Give a PEM file without one.")

    _check_holds(chain, "CERTIFICATE", "`cert`")
    _check_holds(key, "PRIVATE KEY", "`key`")
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(chain, key, refuse_to_ask)
    except OSError as error:
        raise InputError(
            f"Cannot use the certificate {chain} with the key in {key}: one is damaged or too "
            "weak, or they do not match. Give a matching pair of PEM files."
        ) from error


def _check_holds(path: Path, label: str, option: str) -> None:
    remedy = f"Give {option} a PEM file that holds a {label.lower()}."
    try:
        with path.open("rb") as file:
            head = file.read(1 << 20)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. {remedy}") from error
    if f"{label}-----".encode() not in head:
        raise InputError(f"{path} has no {label.lower()}. {remedy}")


def _is_news(record: logging.LogRecord) -> bool:
    """False for the tracebacks that Ctrl-C, or a client's frame of bad UTF-8, would print."""
    error = record.exc_info[1] if record.exc_info else None
    is_routine = str(record.msg).startswith(("Invalid UTF-8", "Cancel "))
    return not (is_routine or isinstance(error, asyncio.CancelledError))


def _shorten_pauses() -> None:
    """A collection stops every game while it walks the young objects, or all of them.

    So the young are collected in small batches, the old rarely, and what start-up made never.
    """
    gc.freeze()
    gc.set_threshold(700, 1, 1000)


def _allow_connections() -> None:
    """Each one is an open file, and a process may start with a limit of only 256 of those."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_CONNECTIONS + 1024
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < allowed:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
