"""Clients that never finish a request, or that stop reading."""

import asyncio
import select
import socket
import threading
import time

import httpx2 as httpx
import pytest
import uvicorn
from fastapi import FastAPI, Response, WebSocket
from websockets.sync.client import connect

from anadrome.server import deadline, launch
from anadrome.server.sockets import Sockets
from tests.servers import free_port

LIMIT = 0.5
LARGE = 30_000_000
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


app.get("/large")(lambda: Response(bytes(LARGE)))


async def chatter(client, text):
    """Answers with more than a socket's buffers hold."""
    for _ in range(int(text)):
        client({"message": "x" * 50_000})
        await asyncio.sleep(0)


app.add_api_websocket_route("/rooms", Sockets(chatter, lambda _: None, 10).serve)


@pytest.fixture(scope="module")
def port(server):
    return server.config.port


@pytest.fixture(scope="module")
def server():
    server = uvicorn.Server(launch.configure(app, "127.0.0.1", free_port()))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(deadline, "REQUEST_SECONDS", LIMIT)
        patch.setattr(deadline.DeadlineProtocol, "stall_seconds", LIMIT)
        patch.setattr(deadline.SocketProtocol, "stall_seconds", LIMIT)
        (thread := threading.Thread(target=server.run)).start()
        while thread.is_alive() and not server.started:
            time.sleep(0.01)
        yield server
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


def wait_until(condition):
    for _ in range(600):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("It did not happen.")


@pytest.mark.parametrize("frames", [0, 200, 600], ids=["a response", "a room", "a dropped player"])
def test_the_socket_of_a_client_that_stops_reading_is_closed(server, port, frames):
    upgrade = (
        b"GET /rooms HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", port)) as client:
        client.sendall(upgrade if frames else b"GET /large HTTP/1.1\r\nHost: a\r\n\r\n")
        assert client.recv(4) == b"HTTP"
        connections = [*server.server_state.connections]
        [ours] = [each for each in connections if each.client == client.getsockname()]
        held = ours.transport.get_extra_info("socket")
        if frames:
            client.sendall(b"\x81\x83\0\0\0\0%d" % frames)  # a text frame, with a mask of zeros
        wait_until(lambda: held.fileno() == -1)


def test_a_client_that_reads_slowly_gets_everything(port):
    with httpx.stream("GET", f"http://127.0.0.1:{port}/large") as response:
        size = 0
        for chunk in response.iter_bytes(LARGE // 10):
            size += len(chunk)
            time.sleep(LIMIT / 4)
    assert size == LARGE
