"""A game of one's own, as a subclass of `Game`."""

import pytest

from anadrome import IllegalError, InputError, MalformedError
from anadrome.guessing import (
    ConflictError,
    Game,
    Position,
    evaluate,
    exact,
    greedy,
    hint,
    plan,
    rank,
    review,
)
from anadrome.guessing.replies import ignores_places
from anadrome.jotto import Jotto
from anadrome.wordle import Wordle
from tests.guessing.plain import brute_force, small_game, some_words


class BullsAndCows(Game):
    """Its replies are sums, like Jotto's, but places matter, as in Wordle."""

    sums_letters = True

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


class GreensButZ(Wordle):
    """Its rule is wrong only for rare words, so a spot check would not notice a wrong table."""

    @staticmethod
    def reply(guess, secret):
        return sum(ours == theirs != "Z" for ours, theirs in zip(guess, secret, strict=True))

    replies = (3, 0, 5, 1, 4, 2)


class Alphabet(Game):
    @staticmethod
    def reply(guess, secret):
        return "too early" if guess < secret else "too late" if guess > secret else "right"

    replies = ("too late", "right", "too early")


def test_a_new_rule_drops_the_fast_form_that_it_inherits():
    class Mixin:
        reply = staticmethod(GreensButZ.reply)

    class Renamed(Wordle):
        pass

    class Mixed(Mixin, Renamed):
        pass

    class Reordered(Jotto):
        replies = (5, 4, 3, 2, 1, 0)

    games = Renamed, GreensButZ, Mixed, Reordered
    assert [each.sums_letters for each in games] == [True, False, False, False]


@pytest.mark.parametrize("rules", [GreensButZ, Alphabet])
def test_any_rule_agrees_with_brute_force(rules):
    answers = ["FUZZY", "JAZZY", "FIZZY", "DIZZY", "FUSSY", "JIFFY", "DITZY", "PIZZA"]
    game = rules(answers=answers, guesses=some_words(30), limit=0)
    assert {each.word: each.total for each in rank(game, exact=True)} == brute_force(game)
    reply = rules.reply("FUZZY", "JAZZY")
    assert "JAZZY" in hint(game, f"fuzzy:{str(reply).replace(' ', '')}").candidates
    assert review(game, "jazzy", ["fuzzy", "jazzy"]).won


def test_the_alphabet_game_is_a_binary_search():
    strategy = plan(Alphabet(answers=some_words(66), limit=7), exact=True)
    assert strategy.distribution == {1: 1, 2: 2, 3: 4, 4: 8, 5: 16, 6: 32, 7: 3}


def test_games_whose_rule_has_a_setting_share_no_table():
    class Has(Game):
        replies = (False, True)

        def reply(self, guess, secret):
            return guess[self.place] in secret

    for place in range(3):
        game = Has(answers=["east", "west", "note", "nail", "mist"])
        game.place = place
        assert {each.word: each.total for each in rank(game, exact=True)} == brute_force(game)


def test_a_rule_on_guesses_is_obeyed_or_reported():
    class NoF(Wordle):
        def objection(self, guess, turns):
            return "it has an F" if "F" in guess else None

    game = NoF(answers=[f"{first}IGHT" for first in "LMNRS"], guesses=["FLAMS"])
    assert Position(game).legal == game.answers
    assert plan(game).total == evaluate(game, greedy).total == 15
    assert not plan(game, exact=True).proven


class FitsSoFar(Wordle):
    """After the opener, only a word that could be the secret may be guessed."""

    def objection(self, guess, turns):
        fits = all(self.reply(turn.guess, guess) == turn.reply for turn in turns)
        return None if fits else "it cannot be the secret"


def test_no_search_gives_figures_that_break_a_rule_on_guesses():
    family = [f"{first}IGHT" for first in "FLMNRS"]
    game = FitsSoFar(answers=family, guesses=["FLAMS", "EIGHT"])
    hard = GreensButZ(answers=family, guesses=family, hard=True)
    searches = rank, hint, lambda game: exact(Position(game))
    for search in *searches, lambda game: review(game, "fight", ["fight"]):
        for each in game, hard:
            with pytest.raises(InputError, match="cannot follow"):
                search(each)
    with pytest.raises(IllegalError, match="forbids FLAMS"):
        plan(game, opener="eight", exact=True)


@pytest.mark.parametrize(
    ("members", "cause"),
    [({"sums_letters": True}, "not sums over letters"), ({"replies": (0,)}, "replied 1, which")],
)
def test_a_false_declaration_is_refused(members, cause):
    reply = staticmethod(lambda guess, secret: min(1, Jotto.reply(guess, secret)))
    game = type("AnyJot", (Jotto,), {"reply": reply, **members})(answers=["east", "west"])
    assert game != Jotto(answers=["east", "west"])
    with pytest.raises(TypeError, match=cause):
        hint(game)
