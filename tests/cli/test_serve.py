import socket
import webbrowser
from queue import Queue

import ifaddr
import pytest
import segno
from fastapi.testclient import TestClient

from anadrome.server import addresses, launch, pages, ports
from tests.servers import free_port, serving


def test_a_busy_port_is_an_error(cli, monkeypatch):
    monkeypatch.setattr(ports, "_ANSWER_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as stranger:
        outcome = cli("serve", "--port", stranger.getsockname()[1])
    assert outcome.status == 1
    assert "in use by another program" in outcome.err


def test_our_own_server_is_just_opened_and_a_flag_that_cannot_apply_is_an_error(cli, monkeypatch):
    opened, port = Queue(), free_port()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    monkeypatch.setattr("anadrome.cli.serve.PORT", port)
    with serving(port=port) as address:
        for outcome in (cli("serve", "--port", port, "--open"), cli()):
            assert (outcome.status, opened.get(timeout=10)) == (0, address)
            assert "already running" in outcome.out
        for flag in ("--host=127.0.0.1", "--install", "--no-install", "--hangman-words=a"):
            refused = cli("serve", "--port", port, flag)
            assert (refused.status, "cannot apply" in refused.err) == (1, True)


def test_a_bad_certificate(cli, tmp_path):
    (tmp_path / "cert").write_text("not PEM")
    outcome = cli("serve", "--port", free_port(), "--cert", tmp_path / "cert")
    assert outcome.status == 2
    assert "PEM" in outcome.err
    assert "PEM" in cli("serve", "--port", free_port(), "--cert", tmp_path).err


@pytest.mark.parametrize(
    ("line", "installs"),
    [("", True), ("serve", False), ("serve --install", True), ("serve --no-install", False)],
)
def test_installs_are_on_only_for_the_plain_command_or_by_the_flag(
    cli, monkeypatch, line, installs
):
    configs = []
    monkeypatch.setattr(ports, "running_at", lambda _: None)
    monkeypatch.setattr(pages, "prepare", lambda _: None)
    monkeypatch.setattr(launch, "run_server", lambda config, _: configs.append(config))
    assert cli(*line.split()).status == 0
    local = TestClient(configs[0].app, "http://localhost", client=("127.0.0.1", 1))
    assert local.get("/api/lexicons").json()["can_install"] is installs
    if not installs:
        refused = local.post("/api/lexicons/nwl/install")
        assert (refused.status_code, "turned off" in refused.text) == (403, True)


def test_the_address_is_one_that_the_server_listens_on():
    hosts = ["127.0.0.1", "0.0.0.0", "::", "192.168.1.20", "fd00::1"]
    names = ["localhost", "localhost", "localhost", "192.168.1.20", "[fd00::1]"]
    found = [addresses.address(80, secure=False, host=host) for host in hosts]
    assert found == [f"http://{name}:80" for name in names]


def test_a_server_for_other_devices_prints_their_address_and_its_qr_code(cli, monkeypatch):
    found = ["127.0.0.1", "172.17.0.1", ("fd00::1", 0, 0), "169.254.0.9", "192.168.1.20"]
    adapter = ifaddr.Adapter("all", "all", [ifaddr.IP(ip, 24, "all") for ip in found])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    monkeypatch.setattr(pages, "prepare", lambda _: None)
    monkeypatch.setattr(launch, "run_server", lambda _, on_ready: on_ready())  # it binds nothing
    port = free_port()
    _, invitation, *code, others = cli(
        "serve", "--host", "0.0.0.0", "--port", port
    ).out.splitlines()
    assert f"open http://192.168.1.20:{port} or" in invitation
    assert others == f"If that fails, try http://172.17.0.1:{port}"
    dark_rows = [[block in dark for block in line] for line in code for dark in (" ▄", " ▀")]
    expected = segno.make_qr(f"http://192.168.1.20:{port}").matrix_iter()
    assert dark_rows[:-1] == [[bool(square) for square in row] for row in expected]
    assert addresses.phone_addresses("127.0.0.1", port, secure=False) == []
