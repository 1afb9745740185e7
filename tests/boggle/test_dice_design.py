from collections import Counter
from functools import cache

import pytest

from anadrome.boggle import Dice, dice, simulate
from anadrome.boggle.dice_design import design
from anadrome.lexicon import Lexicon
from anadrome.lexicon.frequency import used_words
from anadrome.lexicon.language import LANGUAGES, language_of


@cache
def frequent_words(code):
    """They stand in for the language's lexicon, which would have to be downloaded."""
    words = used_words(3.3, language=language_of(code))
    return Lexicon((word for word in words if 3 <= len(word) <= 8), language=code)


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_set_fills_its_board_and_has_the_whole_alphabet(code):
    language = language_of(code)
    assert dice.dice_sets(language) == (tuple(Dice) if code == "en" else (Dice.NEW, Dice.BIG))
    for size in dice.dice_sets(language):
        faces = size.faces_in(code)
        assert list(map(len, faces)) == [6] * size.side**2
        assert {*"".join(faces)} == {*language.letters}


@pytest.mark.parametrize("code", ["es", "ru"])
def test_the_table_has_about_the_letters_that_a_new_design_would(code):
    for size in (Dice.NEW, Dice.BIG):
        shipped = Counter("".join(size.faces_in(code)))
        shipped.subtract("".join(design(frequent_words(code), size.side, steps=1)))
        assert max(map(abs, shipped.values())) <= 3


def test_the_climb_is_seeded_and_gives_richer_boards(monkeypatch):
    lexicon = frequent_words("es")
    monkeypatch.setattr("anadrome.boggle.dice_design._PATIENCE", 2)

    def mean_words(faces):
        monkeypatch.setitem(dice._FACES["es"], "new", faces)
        return simulate(5000, lexicon=lexicon).words.mean

    dealt, climbed = (design(lexicon, 4, steps=steps) for steps in (1, 150))
    assert climbed == design(lexicon, 4, steps=150)
    assert {*"".join(climbed)} == {*"".join(lexicon)}
    assert mean_words(climbed) > 1.05 * mean_words(dealt)
