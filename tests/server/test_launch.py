"""Ports and certificates that cannot be had."""

import errno
import socket

import pytest

from anadrome import InputError, UnavailableError
from anadrome.server import launch, ports
from tests.servers import free_port


def pem(label):
    return f"-----BEGIN {label}-----\nAAAA\n-----END {label}-----\n"


def test_a_port_that_answers_at_localhost_is_busy_even_if_it_could_be_bound(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as stranger:
        monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("It was bound."))
        with pytest.raises(UnavailableError, match="in use by another program"):
            ports.listen("127.0.0.1", stranger.getsockname()[1])


@pytest.mark.parametrize(
    ("code", "error", "remedy"),
    [
        (errno.EADDRINUSE, UnavailableError, "Stop that program"),
        (errno.EACCES, UnavailableError, "Choose another `port`"),
        (errno.EADDRNOTAVAIL, InputError, "Give `host="),
    ],
)
def test_a_port_that_cannot_be_bound(monkeypatch, code, error, remedy):
    def refuse(*arguments, **options):
        raise OSError(code, "Refused")

    port = free_port()
    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(error, match=remedy):
        ports.listen("127.0.0.1", port)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "Cannot read"),
        (pem("PRIVATE KEY"), "has no certificate"),
        (pem("CERTIFICATE"), "has no private key"),
        (pem("CERTIFICATE") + pem("EC PRIVATE KEY"), "damaged"),
    ],
    ids=["missing", "key alone", "certificate alone", "damaged"],
)
def test_a_bad_certificate_is_named_with_its_fault(tmp_path, text, cause):
    path = tmp_path / "site.pem"
    if text:
        path.write_text(text)
    with pytest.raises(InputError, match=cause) as refusal:
        launch.run_server(None, None, launch.Certificate(path, None), pytest.fail)
    assert str(path) in str(refusal.value)
