import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from rich.text import Text

from anadrome import __version__
from anadrome.cli.main import COMMANDS
from anadrome.cli.output import console

ANADROME = [sys.executable, "-m", "anadrome"]


def test_help_lists_every_command_and_imports_none():
    code = "from anadrome.cli.main import main; import sys; main(['--help']); print(*sys.modules)"
    out = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert all(f"  {name} " in out for name in COMMANDS)
    assert not {"numpy", "numba", "fastapi"} & set(out.split())


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_help(cli, name):
    outcome = cli(name, "--help")
    assert outcome.status == 0
    assert f"Usage: anadrome {name}" in outcome.out


def test_a_group_with_no_command_shows_its_help(cli):
    outcome = cli("boggle")
    assert "simulate" in outcome.out + outcome.err
    assert "Error" not in outcome.err


def test_a_command_that_needs_one_core_still_takes_and_checks_jobs(cli):
    assert cli("jotto", "reply", "glass", "smile", "--jobs", 2).out == "2\n"
    assert cli("boggle", "roll", "--jobs", 0) == (2, "", "Error: Jobs must be 1 or more, not 0.\n")


def test_version(cli):
    assert cli("--version").out == f"anadrome {__version__}\n"


def test_a_mistyped_command(cli):
    outcome = cli("bogle")
    assert outcome.status == 2
    assert "Did you mean 'boggle'?" in outcome.err


@pytest.mark.parametrize(
    "line",
    [
        "search * --lexicon FILE",  # a notice of what was skipped
        "search * --lexicon FILE.absent",
        "boggle judge N3E0 FILE",
        "boggle score FILE",
        "boggle roll --FILE",
        "wordle plan --lexicon FILE --out FILE.out",
    ],
)
def test_escape_codes_in_a_file_name_are_shown_as_text(cli, tmp_path, line):
    (path := tmp_path / "a\x1b[2J\x9b\u202eb").write_text("crane\nslate\ndon't\n")
    _, out, err = cli(*(word.replace("FILE", str(path)) for word in line.split()))
    assert r"a\x1b[2J\x9b\u202eb" in out + err
    assert not {*"\x1b\x9b\u202e"} & {*out, *err}


def test_a_report_keeps_its_colours_but_not_a_users_codes(cli, monkeypatch):
    def report(**_):
        print("\x1b[2J")
        console().print(Text("\x1b[2J", "red"))

    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr("anadrome.cli.serve.serve", report)
    assert cli().out == "\\x1b[2J\n\x1b[31m\\x1b[2J\x1b[0m\n"


def test_a_closed_pipe_ends_quietly():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*ANADROME, "boggle", "solve", "perslatgsineters"], **pipes) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_command_runs_with_its_streams_closed():
    code = "import sys; sys.stdin = sys.stdout = sys.stderr = None; import anadrome.__main__"
    assert subprocess.call([sys.executable, "-c", code, "boggle", "roll"]) == 0


def test_a_key_outside_the_terminals_encoding_is_just_a_bad_guess():
    env = {**os.environ, "PYTHONIOENCODING": "utf-8:strict"}
    command = [*ANADROME, "hangman", "play"]
    done = subprocess.run(command, input=b"\xff\n", env=env, capture_output=True)
    assert b"fault" not in done.stderr
    assert "\N{REPLACEMENT CHARACTER}" in (done.stdout + done.stderr).decode()


def test_a_full_disk_is_named():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        command = [*ANADROME, "boggle", "solve", "cats", "--json"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    said = "Error: No space left on device. Free some space, and run this again.\n"
    assert (done.returncode, done.stderr) == (1, said)


def test_a_fault_of_our_own_is_two_lines():
    code = "from anadrome.cli import main; main.main = None; main.run()"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 2)
    assert "TypeError" in done.stderr


def test_a_home_that_cannot_be_written_names_the_remedy(cli, home, monkeypatch):
    def refuse(path, **_):
        raise PermissionError(errno.EACCES, "Permission denied", str(path))

    (words := home.with_name("words")).write_text("tea\n")
    monkeypatch.setattr(Path, "mkdir", refuse)
    outcome = cli("lexicon", "add", words, "--name", "mine")
    assert outcome.status == 1
    assert "Set ANADROME_HOME" in outcome.err


def test_ctrl_c_stops_a_long_job(tmp_path):
    path = tmp_path / "run"
    command = [*ANADROME, "boggle", "best", "--size", "3x3", "--climbs", "100000"]
    with subprocess.Popen([*command, "--checkpoint", path], stderr=subprocess.PIPE) as process:
        while not path.exists() or path.read_bytes().count(b"\n") < 2:
            assert process.poll() is None
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        assert b"Traceback" not in process.stderr.read()
    assert process.returncode == 130
