"""Clients that never finish a request."""

import asyncio
import select
import socket
import threading
import time

import httpx2 as httpx
import pytest
import uvicorn
from fastapi import FastAPI, WebSocket
from websockets.sync.client import connect

from anadrome.server import deadline, launch
from tests.servers import free_port

LIMIT = 0.5
GET = b"GET /quick HTTP/1.1\r\nHost: a\r\n"
app = FastAPI()
app.get("/quick")(lambda: "done")


@app.post("/slow")
async def slow(body: list[str]):
    await asyncio.sleep(2 * LIMIT)
    return "done"


@app.websocket("/ws")
async def late(socket: WebSocket):
    await socket.accept()
    await socket.send_text(await slow([]))


@pytest.fixture(scope="module")
def port():
    server = uvicorn.Server(launch.configure(app, "127.0.0.1", port := free_port()))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(deadline, "REQUEST_SECONDS", LIMIT)
        (thread := threading.Thread(target=server.run)).start()
        while thread.is_alive() and not server.started:
            time.sleep(0.01)
        yield port
        server.should_exit = True
        thread.join()


def is_closed(client):
    try:
        return bool(select.select([client], [], [], 0.05)[0]) and not client.recv(9999)
    except ConnectionError:
        return True


@pytest.mark.parametrize(
    ("start", "drip"),
    [
        (b"", b""),
        (GET, b""),
        (GET + b"Slow: ", b"a"),
        (b"POST /slow HTTP/1.1\r\nHost: a\r\nContent-Length: 9999\r\n\r\n[", b" "),
        (GET + b"Content-Length: 9999\r\n\r\n", b" "),
        (GET + b"\r\n" + GET + b"Slow: ", b"a"),
    ],
    ids=["nothing", "half a head", "slow head", "slow body", "unread body", "second request"],
)
def test_an_unfinished_request_is_closed(port, start, drip):
    with socket.create_connection(("127.0.0.1", port)) as client:
        client.sendall(start)
        for _ in range(600):
            if is_closed(client):
                return
            client.send(drip)
    pytest.fail("The connection stayed open.")


def test_a_slow_answer_and_a_quiet_socket_are_left_open(port):
    with connect(f"ws://127.0.0.1:{port}/ws") as quiet:
        assert httpx.post(f"http://127.0.0.1:{port}/slow", json=[]).json() == "done"
        assert quiet.recv(30) == "done"
