"""`anadrome serve`."""

import webbrowser
from io import StringIO
from pathlib import Path
from threading import Thread
from typing import Annotated

import segno
from typer import Option

from anadrome.cli.output import console
from anadrome.cli.rewording import reword
from anadrome.runtime.errors import InputError, UnavailableError
from anadrome.server import addresses, launch, pages, ports
from anadrome.server.app import create_app

PORT = 5522


def play() -> None:
    """Plain `anadrome`, for a player at this machine, whose app may install lexicons."""
    serve(install=None if ports.running_at(PORT) else True, port=PORT, open_browser=True)


def serve(
    host: Annotated[
        str | None, Option(help="Use 0.0.0.0 to let other devices in. [default: 127.0.0.1]")
    ] = None,
    port: Annotated[int, Option(min=1, max=65535)] = PORT,
    hangman_words: Annotated[
        Path | None, Option(metavar="FILE", help="The secrets for Hangman.")
    ] = None,
    language: Annotated[
        str | None, Option(metavar="CODE", help="The language of those secrets. [default: en]")
    ] = None,
    cert: Annotated[Path | None, Option(metavar="FILE", help="A PEM certificate: HTTPS.")] = None,
    key: Annotated[Path | None, Option(metavar="FILE", help="The certificate's key.")] = None,
    install: Annotated[
        bool | None,
        Option(
            "--install/--no-install",
            help="Let the app on this machine install lexicons. Never use it behind a proxy. "
            "[default: no-install]",
        ),
    ] = None,
    open_browser: Annotated[bool, Option("--open", help="Open the app in the browser.")] = False,
) -> None:
    """Serve the app, the API and live rooms."""
    if key and not cert:
        raise InputError("--key needs --cert too.")
    if language and not hangman_words:
        raise InputError("--language needs --hangman-words too. The app chooses its own lexicon.")

    def announce(message: str, address: str) -> None:
        print(message, flush=True)
        if open_browser:  # on a thread, as some browsers do not return until they close
            Thread(target=webbrowser.open, args=[address]).start()

    if running := ports.running_at(port):
        if any(option is not None for option in (host, hangman_words, cert, install)):
            raise UnavailableError(
                f"Anadrome is already running at {running}, so these options cannot apply. "
                "Stop that server, or choose another --port."
            )
        return announce(f"Anadrome is already running at {running}", running)
    host = "127.0.0.1" if host is None else host
    for_phones = addresses.phone_addresses(host, port, secure=bool(cert))
    likeliest = for_phones[0] if for_phones else None
    app = create_app(
        hangman_words,
        language=language,
        installs=bool(install),
        reword=reword,
        phone_address=likeliest,
    )
    config = launch.configure(app, host, port, cert, key)
    pages.prepare(app)
    address = addresses.address(port, secure=bool(cert), host=host)

    def on_ready() -> None:
        announce(f"Anadrome is at {address} (Ctrl-C stops it)", address)
        if for_phones:
            _show_for_phones(*for_phones)

    return launch.run_server(config, on_ready)


def _show_for_phones(address: str, *others: str) -> None:
    out, code = console(), StringIO()
    print(f"On a phone on the same network, open {address} or scan this:", flush=True)
    # The compact code draws its light squares with blocks, so it needs a dark ground.
    if out.options.ascii_only:
        segno.make_qr(address).terminal()
    else:
        segno.make_qr(address).terminal(code, compact=True)
        out.print(code.getvalue(), style="bright_white on black", end="", soft_wrap=True)
    if others:
        print(f"If that fails, try {' or '.join(others)}", flush=True)
