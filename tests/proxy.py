"""Checks the nginx set-up in docs/hosting.md against a real nginx: `python -m tests.proxy`."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx2 as httpx
from websockets.sync.client import connect

from tests.servers import free_port, serving

ROOT = Path(__file__).parent.parent
NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
DOCUMENTED = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.DOTALL)[1]
# With this, a request shows no sign of the proxy. It is what nginx does by default from 1.29.7.
PLAIN = (
    "server { listen 80; location / { proxy_pass http://127.0.0.1:5522; proxy_http_version 1.1; } }"
)


@contextmanager
def proxying(setup):
    """Yields the address of an nginx on loopback, in front of `anadrome serve`."""
    ours, port = free_port(), free_port()
    setup = setup.replace("listen 80", f"listen 127.0.0.1:{port}").replace(":5522", f":{ours}")
    with TemporaryDirectory() as folder, serving(port=ours):
        kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
        (config := Path(folder, "nginx.conf")).write_text(
            f"daemon off; master_process off; pid {folder}/pid; events {{}}"
            f"http {{ access_log off; {paths} {setup} }}"
        )
        with subprocess.Popen([NGINX, "-e", "stderr", "-c", config]) as nginx:
            try:
                while not is_listening(port):
                    assert nginx.poll() is None, "nginx did not start."
                    time.sleep(0.05)
                yield f"http://127.0.0.1:{port}"
            finally:
                nginx.kill()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def check_installs_are_refused(address):
    assert httpx.post(f"{address}/api/lexicons/nwl/install").status_code == 403
    assert httpx.get(f"{address}/api/lexicons").json()["can_install"] is False


def check_the_app_and_the_socket(address):
    assert "<title>Anadrome" in httpx.get(address).text
    assert httpx.get(f"{address}/api/boggle/solve?board=N3E0").json()["points"] == 199
    with connect(f"ws{address.removeprefix('http')}/ws", origin=address) as game:
        game.send(json.dumps({"action": "create_game", "game_type": "local"}))
        assert json.loads(game.recv(60))["message"] == "update"


if __name__ == "__main__":
    if NGINX is None:
        sys.exit("This check needs nginx on the path.")
    os.environ["ANADROME_HOME"] = str(ROOT / ".cache" / "home")
    with proxying(DOCUMENTED) as address:
        check_installs_are_refused(address)
        check_the_app_and_the_socket(address)
    with proxying(PLAIN) as address:
        check_installs_are_refused(address)
    print("Behind nginx, the app and the socket work, and installs are refused.")
