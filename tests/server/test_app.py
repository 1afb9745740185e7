"""What holds for every route: its name in the API's description, and the shape of its errors."""

import errno
import re
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from anadrome.server import hangman
from anadrome.server.app import create_app


@pytest.fixture(scope="module")
def client():
    return TestClient(create_app(), raise_server_exceptions=False)


def test_each_operation_has_a_short_name_of_its_own_and_a_description(client):
    paths = client.get("/openapi.json").json()["paths"]
    operations = [operation for methods in paths.values() for operation in methods.values()]
    names = {operation["operationId"] for operation in operations}
    assert len(names) == len(operations)
    assert names >= {"server_about", "boggle_solve", "wordle_hint", "jotto_hint", "hangman_hint"}
    assert all(operation["description"] for operation in operations)


@pytest.mark.parametrize(
    ("method", "path", "status", "allowed"),
    [
        ("GET", "/api/hangman/hint", 405, "POST"),
        ("POST", "/api/about", 405, "GET"),
        ("GET", "/api/nothing", 404, None),
        ("POST", "/api/nothing", 404, None),
        ("GET", "/nothing.js", 404, None),
    ],
)
def test_a_wrong_method_is_told_from_a_wrong_path(client, method, path, status, allowed):
    if allowed == "GET" and client.head(path).is_success:  # as it is in newer versions of FastAPI
        allowed = "GET, HEAD"
    response = client.request(method, path)
    assert (response.status_code, response.headers.get("allow")) == (status, allowed)
    assert path in response.json()["detail"]


@pytest.mark.parametrize(
    ("body", "kind"),
    [("", "application/json"), ("[]", "application/json"), ('{"secret": "a"}', "text/plain")],
)
def test_a_body_that_is_no_json_object_is_told_what_to_be(client, body, kind):
    response = client.post("/api/hangman/reply", content=body, headers={"content-type": kind})
    assert response.status_code == 422
    assert "Content-Type: application/json" in response.json()["detail"]


@pytest.mark.parametrize(
    ("error", "status", "cause"),
    [
        (OSError(errno.ENOSPC, "No space left"), 503, "No space left"),
        (MemoryError(), 503, "Out of memory"),
        (KeyError("private"), 500, "fault in Anadrome"),
    ],
)
def test_the_server_s_own_failures_have_a_detail_too(client, monkeypatch, error, status, cause):
    def fail(name):
        raise error

    monkeypatch.setattr(hangman, "load_installed", fail)
    response = client.post("/api/hangman/hint", json={"pattern": "__"})
    assert response.status_code == status
    assert cause in response.json()["detail"]


def test_the_manual_names_every_route_and_field(client):
    manual = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
    api = client.get("/openapi.json").json()
    names = [
        name
        for kind in api["components"]["schemas"].values()
        for name in kind.get("properties", ())
    ]
    for path, methods in api["paths"].items():
        for method, operation in methods.items():
            names.append(f"{method.upper()} {re.sub('wordle|jotto', 'GAME', path)}")
            names += [parameter["name"] for parameter in operation.get("parameters", ())]
    assert [name for name in names if not re.search(f"[`?]{re.escape(name)}[`=]", manual)] == []


@pytest.mark.parametrize(
    ("body", "remedy"),
    [
        ("{'turns': []}", "not valid JSON: Expecting property name"),
        ('{"turns": ["crane:BYBBG"]}', 'body.turns.0: Give an object: {"guess"'),
        ('{"hard": true}', "body.hard: No such field"),
    ],
)
def test_a_body_of_the_wrong_shape_gets_its_remedy(client, body, remedy):
    headers = {"content-type": "application/json"}
    response = client.post("/api/wordle/hint", content=body, headers=headers)
    assert (response.status_code, remedy in response.json()["detail"]) == (422, True)
