"""Starts Debian's Firefox and WebKit, and drives them by the two WebDriver protocols.

Playwright needs its own builds of both, and Selenium needs geckodriver, which Debian lacks. Each
browser here has three commands: `goto` an address, `evaluate` an expression, and `perform` input.
"""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager

import httpx2 as httpx
from websockets.sync.client import connect

from tests.servers import free_port

TIMEOUT = 90  # seconds, on a busy machine

# Remote control already turns off updates and telemetry. With no DNS and no proxy, whatever is
# left cannot leave this machine.
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "browser.cache.disk.enable": False,
    "browser.cache.memory.enable": False,
    "ui.prefersReducedMotion": 1,
}


def wait_until(condition, failure):
    """Returns the condition's first true value. `failure` is called for the message."""
    deadline = time.monotonic() + TIMEOUT
    while not (value := condition()):
        assert time.monotonic() < deadline, failure()
        time.sleep(0.05)
    return value


@contextmanager
def listening(command, port, home):
    """Runs a program until it listens on the port, and ends it and its children afterwards."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "NO_AT_BRIDGE": "1"}
    with subprocess.Popen(command, env=environment, start_new_session=True) as process:

        def is_ready():
            assert process.poll() is None, f"{command} stopped."
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        try:
            wait_until(is_ready, lambda: f"{command} did not start.")
            yield
        finally:
            os.killpg(process.pid, signal.SIGKILL)  # Firefox may hang on a polite request to quit


class Firefox:
    """Speaks WebDriver BiDi, over a WebSocket."""

    def __init__(self, connection):
        self._connection = connection
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def goto(self, address):
        self._send("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    def evaluate(self, expression):
        reply = self._send(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def perform(self, source):
        self._send("input.performActions", context=self._tab, actions=[source])

    def _send(self, method, **params):
        self._connection.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self._connection.recv(TIMEOUT))
        assert reply["type"] == "success", reply
        return reply["result"]


class WebKit:
    """Speaks classic WebDriver, over HTTP."""

    def __init__(self, client):
        self._client = client
        self._session = "/session"
        self._session += "/" + self._send("", capabilities={})["sessionId"]

    def goto(self, address):
        self._send("/url", url=address)

    def evaluate(self, expression):
        return self._send("/execute/sync", script=f"return ({expression})", args=[])

    def perform(self, source):
        self._send("/actions", actions=[source])

    def _send(self, command, **params):
        reply = self._client.post(self._session + command, json=params)
        assert reply.is_success, reply.text
        return reply.json()["value"]


@contextmanager
def firefox(home):
    port = free_port()
    lines = [f'user_pref("{name}", {json.dumps(to)});' for name, to in FIREFOX_PREFERENCES.items()]
    (home / "user.js").write_text("\n".join(lines))
    command = ["firefox-esr", "--headless", "--profile", home, f"--remote-debugging-port={port}"]
    with (
        listening(command, port, home),
        connect(f"ws://127.0.0.1:{port}/session", proxy=None, open_timeout=TIMEOUT) as connection,
    ):
        yield Firefox(connection)


@contextmanager
def webkit(home):
    """WebKitGTK's own small browser, which makes no requests but the page's."""
    port = free_port()
    display = ["xvfb-run", "--auto-servernum", "dbus-run-session"]
    with (
        listening([*display, "WebKitWebDriver", f"--port={port}"], port, home),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=TIMEOUT, trust_env=False) as http,
    ):
        yield WebKit(http)
