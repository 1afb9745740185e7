"""Starting our Hangman server, or the original, on loopback."""

import shlex
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from anadrome.lexicon import read_words
from tests.browser.waiting import wait_until_prepared
from tests.servers import free_port, serving

PEER_HELP = "starts gltchitm/hangman on 127.0.0.1, with {port} where the port goes"


@contextmanager
def our_server(words):
    """Yields its `host:port`. Like the original below, it lists its words at `/hangman/words`."""
    with serving("--hangman-words", words) as address:
        wait_until_prepared(address)
        yield address.replace("http://localhost", "127.0.0.1")


@contextmanager
def original_server(command, words):
    """The original serves `../static`, so it can hand out the word list at its own speed."""
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        listing = Path(folder, "static", "hangman", "words")
        listing.parent.mkdir(parents=True)
        listing.write_text("".join(f'"{word}"\n' for word in read_words(words)))
        with subprocess.Popen(
            shlex.split(command.format(port=port)),
            cwd=listing.parent.parent,
            stderr=subprocess.DEVNULL,
        ) as process:
            try:
                _wait_for(port)
                yield f"127.0.0.1:{port}"
            finally:
                process.kill()


def _wait_for(port):
    for _ in range(100):
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.05)
    raise SystemExit(f"The original server did not listen on port {port}.")
