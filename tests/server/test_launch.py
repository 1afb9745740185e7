"""Ports and certificates that cannot be had."""

import errno
import socket
from unittest.mock import Mock

import pytest
from fastapi import FastAPI

from anadrome import InputError, UnavailableError
from anadrome.server import launch
from tests.servers import free_port


def pem(label):
    return f"-----BEGIN {label}-----\nAAAA\n-----END {label}-----\n"


@pytest.mark.parametrize(
    ("code", "error", "remedy"),
    [
        (errno.EADDRINUSE, UnavailableError, "Stop that program"),
        (errno.EACCES, UnavailableError, "Choose another `port`"),
        (errno.EADDRNOTAVAIL, InputError, "Give `host="),
    ],
)
def test_a_port_that_cannot_be_bound(monkeypatch, capfd, code, error, remedy):
    def refuse(*arguments):
        raise OSError(code, "Refused")

    config = launch.configure(FastAPI(), "127.0.0.1", free_port())
    monkeypatch.setattr(socket.socket, "bind", refuse)
    monkeypatch.setattr(launch, "gc", Mock())
    with pytest.raises(error, match=remedy):
        launch.run_server(config, pytest.fail)
    assert capfd.readouterr().err == ""


def test_a_malformed_host_is_refused_with_no_traceback(monkeypatch, capfd):
    monkeypatch.setattr(launch, "gc", Mock())
    with pytest.raises(InputError, match="Cannot listen on"):
        launch.run_server(launch.configure(FastAPI(), "a..b", free_port()), pytest.fail)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "Cannot read"),
        (pem("PRIVATE KEY"), "has no certificate"),
        (pem("CERTIFICATE"), "has no private key"),
        (pem("CERTIFICATE") + pem("EC PRIVATE KEY"), "damaged"),
        (pem("CERTIFICATE") + pem("ENCRYPTED PRIVATE KEY"), "has a passphrase"),
    ],
    ids=["missing", "key alone", "certificate alone", "damaged", "passphrase"],
)
def test_a_bad_certificate_is_named_with_its_fault(tmp_path, text, cause):
    path = tmp_path / "site.pem"
    if text:
        path.write_text(text)
    with pytest.raises(InputError, match=cause) as refusal:
        launch.configure(FastAPI(), "127.0.0.1", 1, path)
    assert str(path) in str(refusal.value)
