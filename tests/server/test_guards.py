import pytest
from fastapi import Depends, FastAPI
from fastapi.testclient import TestClient

from anadrome.server.guards import Guards, owner_only

JSON = {"content-type": "application/json"}

app = FastAPI()
app.state.installs = True
app.add_middleware(Guards)


@app.post("/change", dependencies=[Depends(owner_only)])
def change(body: list[str] | None = None):
    return "changed"


def post(client="127.0.0.1", **options):
    return TestClient(app, "http://localhost:5522", client=(client, 1)).post("/change", **options)


@pytest.mark.parametrize(
    "headers",
    [{}, {"origin": "http://localhost:5522", "sec-fetch-site": "same-origin"}, {"host": "[::1]:1"}],
)
def test_our_own_page_may_change_the_machine(headers):
    assert post(headers=headers).json() == "changed"


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "http://elsewhere.example"},
        {"origin": "http://localhost:9999"},
        {"origin": "null"},
        {"host": "rebound.example:5522", "origin": "http://rebound.example:5522"},
        {"host": "localhost.example"},
        {"sec-fetch-site": "cross-site"},
    ],
)
def test_other_pages_may_not(headers):
    assert post(headers=headers).status_code == 403


def test_other_machines_may_not():
    assert post(client="192.0.2.1").status_code == 403


@pytest.mark.parametrize("sent", [bytes, lambda body: iter([body])], ids=["declared", "chunked"])
def test_bodies_are_capped_and_responses_carry_the_policy(sent):
    body = b"[]".ljust(65_536)
    assert post(content=sent(body), headers=JSON).status_code == 200
    refused = post(content=sent(body + b" "), headers=JSON)
    assert (refused.status_code, "64 KB" in refused.text) == (413, True)
    assert "default-src 'self'" in refused.headers["content-security-policy"]


@pytest.mark.parametrize("length", ["65537", "9" * 5000], ids=["just past", "absurd"])
def test_a_declared_length_is_refused_before_any_of_the_body_comes(length):
    assert post(headers={"content-length": length}).status_code == 413
