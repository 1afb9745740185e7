import pytest
from fastapi.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from anadrome import InputError
from anadrome.hangman import Dealer
from anadrome.server import hangman, sockets
from anadrome.server.app import create_app
from anadrome.study import add_lexicon
from tests.rooms.players import Player, Server

CREATE = {"action": "create_game", "game_type": "remote"}


@pytest.fixture
def client(tmp_path):
    (tmp_path / "secrets.txt").write_text("hello\n")
    with TestClient(create_app(tmp_path / "secrets.txt")) as client:
        yield client


def test_a_hint_lists_the_commonest_candidates(client):
    hint = client.post("/api/hangman/hint", json={"pattern": "? e l l ?", "missed": "sy"}).json()
    assert hint["candidates"][0] == "HELLO"
    assert hint["remaining"] == len(hint["candidates"])
    assert hint["chances"][hint["letter"]] > 0


def test_weights_and_phrases(client):
    asked = {"pattern": "the _at", "weights": {"bat": 1, "cat": 3}}
    hint = client.post("/api/hangman/hint", json=asked).json()
    assert (hint["letter"], hint["pattern"]) == ("C", "THE/_AT")
    assert hint["words"] == [
        {"pattern": "_AT", "remaining": 2, "chances": {"CAT": 0.75, "BAT": 0.25}}
    ]
    assert "FAT" in hint["unlisted"]
    game = client.post("/api/hangman/solve", json={"secret": "new york", "likely": True}).json()
    assert (game["pattern"], game["won"]) == ("NEW/YORK", True)


def test_a_reply_and_a_whole_game(client):
    reply = client.post("/api/hangman/reply", json={"secret": "jazz", "guesses": "ezo"}).json()
    assert reply == {"guesses": "EZO", "pattern": "__ZZ", "misses": 2, "won": False}
    game = client.post("/api/hangman/solve", json={"secret": "strawberries", "lives": 6}).json()
    assert (game["pattern"], game["won"]) == ("STRAWBERRIES", True)


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("hint", {}, "pattern"),
        ("hint", {"pattern": "_3_"}, "not a pattern"),
        ("hint", {"pattern": "_E_", "missed": "e"}, "E is both"),
        ("hint", {"pattern": "___", "lives": 0}, "lives"),
        ("hint", {"pattern": "___", "strategy": "psychic"}, "strategy"),
        ("hint", {"pattern": "___", "lexicon": __file__}, "No lexicon is named"),
        ("solve", {"secret": "2 words"}, "not a word or a phrase"),
        ("reply", {"secret": "- -", "guesses": ""}, "not a word or a phrase"),
        ("hint", {"pattern": "___", "weights": {"cat": -1}}, "zero or more"),
        ("hint", {"pattern": "___", "weights": {"cat": 1}, "likely": True}, "Choose one"),
        ("reply", {"secret": "jazz", "guesses": "1"}, "guesses"),
    ],
)
def test_bad_input_gets_its_cause(client, route, body, cause):
    response = client.post(f"/api/hangman/{route}", json=body)
    assert response.status_code in (400, 422)
    assert cause in response.json()["detail"]


def test_the_list_is_published_as_the_original_cracker_reads_it(client):
    assert client.get("/hangman/words").text == '"HELLO"\n'


def test_the_default_secrets_are_everyday_words():
    with TestClient(create_app()) as client:
        listed = set(client.get("/hangman/words").text.split())
    assert '"GARDEN"' in listed
    assert not {'"AALII"', '"GARDENS"', '"BITCH"'} & listed


def test_a_missing_list_stops_the_server_from_starting(tmp_path):
    with pytest.raises(InputError, match="Cannot read"):
        create_app(tmp_path / "missing.txt")


def test_rubbish_keeps_the_connection(client):
    with client.websocket_connect("/ws") as player:
        player.send_text("")
        player.send_bytes(b"\xff")
        assert [player.receive_json()["message"] for _ in range(2)] == ["error", "error"]
        player.send_json(CREATE, mode="binary")
        assert player.receive_json()["word"] == "_____"


def test_an_idle_client_is_dropped_and_forgotten(client, monkeypatch):
    with client.websocket_connect("/ws") as player:
        player.send_json(CREATE)
        assert player.receive_json()["full"] is False
        player.receive_json()
        monkeypatch.setattr(sockets, "SILENT_SECONDS", 0.01)
        player.send_json({"action": "ping"})
        assert player.receive()["reason"] == "Idle for too long."
    assert not any(client.get("/api/hangman/lobby").json().values())


def test_another_site_s_page_or_one_connection_too_many_is_refused(monkeypatch):
    monkeypatch.setattr(hangman, "MOST_CONNECTIONS", 1)
    client = TestClient(create_app())
    elsewhere = {"Origin": "http://localhost:1"}
    with pytest.raises(WebSocketDisconnect), client.websocket_connect("/ws", headers=elsewhere):
        pass
    with (
        client.websocket_connect("/ws", headers={"Origin": "http://testserver"}),
        pytest.raises(WebSocketDisconnect),
        client.websocket_connect("/ws"),
    ):
        pass


def test_a_hint_is_for_the_likely_secrets_unless_it_says_otherwise(client):
    for asked, candidates in [({}, ["MONDAY"]), ({"likely": False}, [])]:
        hint = client.post("/api/hangman/hint", json={"pattern": "MON_AY", **asked}).json()
        assert hint["candidates"] == candidates


@pytest.fixture
def spanish(home, tmp_path):
    (tmp_path / "palabras.txt").write_text("sueño\n", "utf-8")
    add_lexicon(tmp_path / "palabras.txt", "palabras", language="es")
    return {"lexicon": "palabras"}


def test_the_routes_follow_the_lexicons_language(client, spanish):
    hint = client.post("/api/hangman/hint", json={"pattern": "sué_o", **spanish}).json()
    assert (hint["letter"], hint["candidates"]) == ("Ñ", ["SUEÑO"])
    game = client.post("/api/hangman/solve", json={"secret": "sueño", **spanish}).json()
    assert (game["pattern"], game["misses"]) == ("SUEÑO", 0)
    asked = {"secret": "cañón", "guesses": "nó", "language": "es"}
    assert client.post("/api/hangman/reply", json=asked).json()["pattern"] == "___ON"


def test_a_room_has_the_language_of_its_hosts_lexicon(spanish):
    server = Server(hangman=lambda options: hangman.friend_room(options, Dealer(["hello"])))
    host, guest = server.room("", "", **spanish)
    host.send("guess", guess="ñ")
    assert "is spelt 'SS'" in guest.send("guess", guess="ß")["reason"]
    guest.send("guess", guess="é")
    assert (guest.game["language"], guest.game["round"]["pattern"]) == ("es", "__EÑ_")
    host.send("guess", guess="sueño")
    assert host.game["round"]["last"] == {
        "by": "a",
        "guess": "SUEÑO",
        "kind": "word",
        "right": True,
    }
    host, _ = server.room("", "", lexicon="enable")
    host.send("guess", guess="l")
    assert (host.game["language"], host.game["round"]["pattern"]) == ("en", "__LL_")
    assert "No lexicon is named" in Player(server).enter("create", lexicon="missing")["reason"]
