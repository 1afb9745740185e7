"""A game of one's own, as a subclass of `Game`."""

import pytest

from anadrome import MalformedError
from anadrome.guessing import ConflictError, Game, hint, rank
from anadrome.guessing.rules.replies import ignores_places
from anadrome.jotto import Jotto
from anadrome.wordle import Wordle
from tests.guessing.plain import brute_force, small_game


class BullsAndCows(Game):
    """Its replies are sums, like Jotto's, but places matter, as in Wordle."""

    @staticmethod
    def reply(guess, secret):
        colours = Wordle.reply(guess, secret)
        return f"{colours.count('G')}b{colours.count('Y')}c"

    @property
    def replies(self):
        counts = range(self.length + 1)
        return tuple(f"{bulls}b{cows}c" for bulls in counts for cows in counts)[: -self.length]


@pytest.mark.parametrize("seed", range(8))
def test_exact_search_agrees_with_brute_force(seed):
    lists = small_game(seed)
    game = BullsAndCows(answers=lists.answers[:8], guesses=lists.guesses)
    assert {each.word: each.total for each in rank(game, exact=True)} == brute_force(game)


def test_its_replies_can_be_typed_and_corrected():
    game = BullsAndCows(answers=["east", "eats", "seat", "teas"])
    assert hint(game, "east:2B2C").candidates == ("EATS",)
    with pytest.raises(MalformedError, match="one of 0b0c, 0b1c"):
        hint(game, "east:9b")
    with pytest.raises(ConflictError, match="was EAST:2b2c, not EAST:2b1c"):
        hint(game, "east:2b1c")


def test_only_in_jotto_are_anagrams_alike():
    games = [rules(answers=["east"], guesses=["seat"]) for rules in (Jotto, Wordle, BullsAndCows)]
    assert [ignores_places(game) for game in games] == [True, False, False]


def test_a_reply_that_is_no_sum_is_refused():
    class AnyJot(Jotto):
        @staticmethod
        def reply(guess, secret):
            return min(1, Jotto.reply(guess, secret))

    assert AnyJot(answers=["east"]) != Jotto(answers=["east"])
    with pytest.raises(TypeError, match="AnyJot's reply to EAST from EAST is not the sum"):
        hint(AnyJot(answers=["east", "west"]))
