import pytest
from fastapi.testclient import TestClient

from anadrome.server.app import create_app


@pytest.fixture(scope="module")
def solve():
    client = TestClient(create_app())
    return lambda **query: client.get("/api/boggle/solve", params=query)


def test_an_id_or_a_board(solve):
    assert solve(board="n3e0").json()["points"] == 199
    found = solve(board="ca/ts", min_length=4).json()["words"]
    assert found[0] == {"word": "ACTS", "points": 1, "path": [1, 0, 2, 3]}


def test_bad_input_names_the_cause(solve):
    refused = solve(board="abcde")
    assert (refused.status_code, "5 letters" in refused.json()["detail"]) == (400, True)
    assert solve(board="cats", min_length=1).json()["detail"].startswith("query.min_length")


def test_a_lexicon_is_never_a_path(solve, tmp_path):
    (tmp_path / "words").write_text("cats\n")
    assert solve(board="cats", lexicon=str(tmp_path / "words")).status_code == 400
