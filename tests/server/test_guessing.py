import pytest
from fastapi.testclient import TestClient

from anadrome import UnavailableError
from anadrome.guessing.puzzles import puzzle_code
from anadrome.server import guessing
from anadrome.server.app import create_app
from anadrome.wordle import lists

CRANE = puzzle_code("CRANE")


@pytest.fixture(scope="module")
def post():
    client = TestClient(create_app())
    return lambda path, **body: client.post(f"/api/{path}", json=body)


def turns(*pairs):
    return [{"guess": guess, "reply": reply} for guess, reply in pairs]


def test_replies(post):
    assert post("wordle/reply", guess="error", secret="elder").json() == {"reply": "GBBBG"}
    assert post("jotto/reply", guess="glass", secret="smile").json() == {"reply": 2}


def test_hints(post):
    advice = post("jotto/hint", turns=turns(("glare", 5)), count=2).json()
    assert {"LAGER", "LARGE", "REGAL"} <= set(advice["candidates"])
    assert [guess["word"] for guess in advice["guesses"]] == ["LARGE", "REGAL"]
    advice = post("wordle/hint?hard=true", turns=turns(("hatch", "⬛🟩🟩🟩🟩"))).json()
    assert all(guess["word"].endswith("ATCH") for guess in advice["guesses"])


@pytest.mark.parametrize("route", ["hint", "move"])
def test_a_conflict_is_a_409_with_its_cure(post, route):
    response = post(f"jotto/{route}", turns=turns(("crane", 2), ("glare", 5), ("large", 4)))
    assert response.status_code == 409
    conflict = response.json()
    assert "conflict" in conflict["detail"]
    assert len(conflict["turns"]) == 2
    assert conflict["corrections"] == [{"turn": 1, "guess": "GLARE", "reply": 4}]


def test_a_review(post):
    verdict = post("wordle/review", secret="crane", guesses=["trace", "crane"]).json()
    assert [turn["reply"] for turn in verdict["turns"]] == ["BGGYG", "GGGGG"]
    assert sum(group["size"] for group in verdict["turns"][0]["split"]) == 4533


def test_play_shows_the_secret_only_at_the_end(post):
    def secret(*guesses, **more):
        return post("wordle/play", puzzle=CRANE, guesses=guesses, **more).json()["secret"]

    assert secret() is secret(*["moist"] * 5) is None
    assert secret("crane") == secret(*["moist"] * 6) == secret(resign=True) == "CRANE"


def test_a_day_has_one_puzzle(post):
    days = ["2027-01-01", "2027-01-01", "2027-01-02"]
    first, same, other = (post("wordle/puzzle", day=day).json()["puzzle"] for day in days)
    assert first == same != other


def test_a_seed_settles_the_computers_move(post):
    first, same, other = (post("jotto/move", strength="keen", seed=s).json() for s in (1, 1, 2))
    assert first == same != other
    assert first["remaining"] == 4573


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("wordle/reply", {"guess": "four", "secret": "fiver"}, 400, "differ in length"),
        ("wordle/reply", {"guess": "cr4ne", "secret": "crane"}, 422, "body.guess"),
        ("wordle/hint", {"turns": turns(("crane", "GG"))}, 400, "5 colours"),
        ("jotto/hint", {"turns": turns(("crane", 9))}, 400, "0 to 5"),
        ("jotto/hint", {"turns": turns(("crane", 1)) * 61}, 422, "at most 60"),
        ("jotto/hint", {"answers": "words.txt"}, 422, "body.answers"),
        ("jotto/hint?plain=maybe", {}, 422, "query.plain"),
        ("wordle/review", {"secret": "crane", "guesses": ["crane"] * 2}, 400, "winning guess"),
        ("wordle/play", {"puzzle": "nonsense"}, 400, "not a puzzle"),
        ("wordle/play", {"puzzle": CRANE, "guesses": ["qwert"]}, 400, "not on the list"),
        ("wordle/play?hard=1", {"puzzle": CRANE, "guesses": ["crown", "moist"]}, 400, "must be C"),
    ],
)
def test_bad_input_is_refused_with_its_cause(post, path, body, status, cause):
    response = post(path, **body)
    assert response.status_code == status
    assert cause in response.json()["detail"]


def test_a_request_may_bring_weights_or_turn_ours_off(post):
    advice = post("jotto/hint", weights={"glare": 1, "mound": 3}).json()
    assert [*advice["chances"].items()] == [("MOUND", 0.75), ("GLARE", 0.25)]
    advice = post("wordle/hint", turns=turns(("slate", "YYYBY"))).json()
    assert "LASER" in advice["candidates"]
    advice = post("wordle/hint", likely=False, turns=turns(("slate", "YYYBY"))).json()
    assert advice["candidates"] == ["EASEL"]
    refused = post("wordle/hint", weights={"glare": -1})
    assert (refused.status_code, "zero or more" in refused.text) == (400, True)


def test_without_the_times_lists_a_route_fails_and_names_the_way_on(post, monkeypatch):
    def offline(source):
        raise UnavailableError("No network.")

    guessing._cached_game.cache_clear()
    monkeypatch.setattr(lists, "fetch", offline)
    for route in "hint", "move", "puzzle":
        refused = post(f"wordle/{route}")
        assert refused.status_code == 503
        assert refused.json()["detail"].startswith("No network. To play on other words, use `lex")
    advice = post("wordle/hint?lexicon=enable", turns=turns(("slate", "YYYBY"))).json()
    assert "LASER" in advice["candidates"]
    assert post("wordle/move?lexicon=enable", likely=True, strength="keen").status_code == 200
