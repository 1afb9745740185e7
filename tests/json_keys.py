"""The keys of every command's `--json` report, found by running it on a few words."""

import io
import json
import re
from collections import defaultdict
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from anadrome.cli.main import main
from tests.homes import move_home
from tests.lexicon.hosts import offering_nwl
from tests.servers import serving

WORDS = ["crane", "slate", "stale", "least", "crate", "trace", "moist"]
GUESSING = [
    "reply: crane slate",
    "hint: LISTS",
    "review: moist crane slate --secret slate LISTS",
    "plan: --out plan.txt LISTS",
    "verify: plan.txt LISTS",
    "rank: LISTS",
]
# A command, and arguments that fill every list and optional part of its report. They run in order.
EXAMPLES = [
    "lexicon add: with-a-skip.txt --name club",
    "lexicon list:",
    "lexicon get: nwl",
    "lexicon remove: club",
    "define: slate",
    "search: s* --lexicon words.txt",
    "site: public",
    "boggle roll: N3E0",
    "boggle solve: ca/ts",
    "boggle judge: ca/ts words.txt boards.txt",
    "boggle score: boards.txt --lexicon words.txt",
    "boggle values: --lexicon words.txt",
    "boggle deck: deck.txt --lexicon words.txt",
    "boggle simulate: --boards 1000 --lexicon words.txt",
    "boggle best: --size 2x3 --climbs 2 --lexicon words.txt",
    *(f"{game} {example}" for game in ("wordle", "jotto") for example in GUESSING),
    "hangman hint: __a_e --lexicon words.txt",
    "hangman audit: --lives 1 --lexicon words.txt",
    "hangman crack: --url SOCKET --wordsurl words.txt --lexicon words.txt",
]


def json_keys():
    """For each command, its keys. `words.word` is the key `word` of each item in `words`."""
    keys = defaultdict(set)
    with (
        TemporaryDirectory() as folder,
        chdir(folder),
        pytest.MonkeyPatch.context() as patch,
    ):
        Path("words.txt").write_text("\n".join(WORDS))
        Path("with-a-skip.txt").write_text("\n".join([*WORDS, "x-ray"]))
        Path("boards.txt").write_text("ca/ts")
        move_home(patch, Path(folder, "home"))
        patch.setattr("anadrome.cli.site.write_site", lambda *_, **__: ["enable"])  # it is slow
        with serving("--hangman-words", "words.txt") as address:
            for example in EXAMPLES:
                example = example.replace("LISTS", "--answers words.txt --guesses words.txt")
                example = example.replace("SOCKET", f"ws{address.removeprefix('http')}/ws")
                command, arguments = example.split(":", 1)
                keys[command].update(keys_in(report_of(f"{command} {arguments}")))
    return keys


def report_of(line):
    if line.startswith("lexicon get"):  # only this one may see the made-up package index
        with pytest.MonkeyPatch.context() as patch, offering_nwl(patch, [*WORDS, "x-ray"]):
            return run(line)
    return run(line)


def run(line):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        status = main([*line.split(), "--json"])
    assert status == 0, (line, err.getvalue())
    return json.loads(out.getvalue())


def keys_in(value, prefix=""):
    if isinstance(value, list):
        for item in value:
            yield from keys_in(item, prefix)
    elif isinstance(value, dict):
        for key, item in value.items():
            name = prefix + (key if re.fullmatch(r"[a-z]\w*", key) else "*")  # a number or a word
            yield name
            yield from keys_in(item, f"{name}.")
