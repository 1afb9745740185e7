import time

import pytest
from fastapi import FastAPI, WebSocketDisconnect
from fastapi.testclient import TestClient

from anadrome.boggle.room import BoggleRoom
from anadrome.server import rooms, sockets

CREATE = {"action": "create", "game": "boggle", "name": "Ann", "token": "t" * 16}


@pytest.fixture
def client(monkeypatch):
    monkeypatch.setattr(rooms, "FRAMES_A_SECOND", 200)
    app = FastAPI()
    app.include_router(rooms.routes({"boggle": BoggleRoom}, "http://192.168.1.20:5522"))
    with TestClient(app) as client:
        yield client


def test_a_room_is_counted_until_its_last_player_leaves(client):
    with client.websocket_connect("/rooms/1") as socket:
        socket.send_bytes(b"\xff")
        assert socket.receive_json()["message"] == "error"
        socket.send_json(CREATE)
        assert socket.receive_json()["message"] == "state"
        counts = {"connections": 1, "rooms": 1, "players": 1, "address": "http://192.168.1.20:5522"}
        assert client.get("/api/rooms").json() == counts
        socket.send_json({"action": "leave"})
        assert socket.receive_json() == {"message": "gone"}
        assert client.get("/api/rooms").json() == {**counts, "rooms": 0, "players": 0}


def test_frames_over_the_rate_are_slowed_and_none_is_dropped(client, monkeypatch):
    monkeypatch.setattr(sockets, "BURST_SECONDS", 0.05)
    with client.websocket_connect("/rooms/1") as socket:
        start = time.monotonic()
        for _ in range(50):
            socket.send_json({"action": "ping"})
        assert [socket.receive_json() for _ in range(50)] == [{"message": "pong"}] * 50
        assert time.monotonic() - start > 0.15


def test_a_page_of_another_site_is_refused(client):
    headers = {"origin": "http://other.test"}
    with pytest.raises(WebSocketDisconnect), client.websocket_connect("/rooms/1", headers=headers):
        pass
