"""A real `anadrome serve` process on loopback, for browser and socket tests."""

import socket
import subprocess
import sys
from contextlib import contextmanager


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def serving(*options, port=None, env=None, python=sys.executable):
    """Yields the server's address once it is listening, and stops it afterwards."""
    port = port or free_port()
    command = [python, "-m", "anadrome", "serve", "--port", str(port), *map(str, options)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as process:
        try:
            assert "Anadrome is at" in process.stdout.readline()
            yield f"http://localhost:{port}"
        finally:
            process.kill()
