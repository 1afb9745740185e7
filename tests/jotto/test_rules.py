from itertools import permutations

import pytest

from anadrome import InputError, LimitError
from anadrome.guessing import plan
from anadrome.jotto import Jotto


@pytest.mark.parametrize(
    ("guess", "secret", "jots"),
    [("glass", "smile", 2), ("glare", "regal", 5), ("geese", "eerie", 3), ("jump", "tree", 0)],
)
def test_letters_are_matched_one_to_one(guess, secret, jots):
    assert Jotto.reply(guess, secret) == Jotto.reply(secret, guess) == jots


def test_the_default_lists_are_enable():
    assert len(Jotto(likely=False).answers) == len(Jotto().guesses) == 8636
    assert len(Jotto(plain=True, likely=False).answers) == len(Jotto(plain=True).guesses) == 2780
    assert Jotto(length=4).length == 4


def test_given_answers_are_the_guesses_too():
    assert Jotto(answers=["glare", "smile"]).guesses == ("GLARE", "SMILE")


def test_plain_words_have_no_repeats_or_anagrams():
    game = Jotto(answers=["glare", "regal", "glass", "mound"], guesses=["fight"], plain=True)
    assert (game.answers, game.guesses) == (("MOUND",), ("FIGHT", "MOUND"))
    with pytest.raises(InputError, match="Every answer"):
        Jotto(answers=["glare", "regal"], plain=True)


def test_more_anagrams_than_the_search_can_try_are_refused():
    assert plan(Jotto(answers=map("".join, permutations("ABCDE")))).worst == 120
    with pytest.raises(LimitError, match="720 anagrams of ABCDEF"):
        Jotto(answers=map("".join, permutations("ABCDEF")))


def test_a_lexicon_beside_the_answers_gives_the_guesses():
    assert Jotto(answers=["smile"]).guesses == ("SMILE",)
    game = Jotto(answers=["smile"], lexicon=["glass", "cat"])
    assert (game.answers, game.guesses) == (("SMILE",), ("GLASS", "SMILE"))
