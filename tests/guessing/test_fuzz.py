"""Whatever is typed or saved, only our own errors come back."""

import random

import pytest

from anadrome import InputError
from anadrome.guessing import hint, rank, verify
from anadrome.guessing.notation import parse_reply
from anadrome.guessing.puzzles import puzzle_code, puzzle_secret
from anadrome.jotto import Jotto
from anadrome.wordle import Wordle

LISTS = {"answers": ["CRANE", "FIGHT"], "guesses": ["FLAMS"]}
PIECES = [*":=,;-.#\"' \n\t\r\0019²ß🟩⬛\ufe0f\ud800\x85", "", "", "crane", "GGGGG", "9" * 5000]


def garbled(chance, text):
    pieces = list(text)
    for _ in range(chance.randint(0, 3)):
        at = chance.randint(0, len(pieces))
        pieces[at : at + chance.choice([0, 1, 5])] = chance.choice(PIECES)
    return "".join(pieces)


@pytest.mark.parametrize("game", [Wordle(**LISTS, hard=True), Jotto(**LISTS)], ids=repr)
@pytest.mark.parametrize("reader", ["reply", "turns", "puzzle", "strategy", "openers"])
def test_garbled_input_is_read_or_refused(game, reader, tmp_path):
    chance, reply = random.Random(reader), game.reply("FLAMS", "CRANE")

    def saved(text):
        encoding = chance.choice(["utf-8", "utf-16", "cp1252"])
        (tmp_path / "file").write_bytes(text.encode(encoding, "replace"))
        return tmp_path / "file"

    read, sample = {
        "reply": (lambda text: parse_reply(game, text), str(reply)),
        "turns": (lambda text: hint(game, text), f"flams:{reply} flams {reply}"),
        "puzzle": (lambda text: puzzle_secret(game, text), puzzle_code("CRANE")),
        "strategy": (lambda text: verify(game, saved(text)), "FIGHT\nFIGHT,CRANE\n"),
        "openers": (lambda text: rank(game, openers=saved(text)), "flams\ncrane\n"),
    }[reader]
    refusals = 0
    for _ in range(30):
        try:
            read(garbled(chance, sample))
        except InputError:
            refusals += 1
    assert 0 < refusals < 30
