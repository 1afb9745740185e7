import pytest
from hypothesis import given
from hypothesis import strategies as st

from anadrome import IllegalError, InputError
from anadrome.hangman import Dealer, Puzzle, everyday_secrets
from anadrome.lexicon import Lexicon
from anadrome.lexicon.language import ENGLISH
from tests.hangman.twins import shown

FAMILY = ["BILL", "FILL", "HILL", "MILL", "PILL", "BALL", "TALL", "TELL", "SEEN", "CAT"]


@given(st.permutations(ENGLISH.letters), st.integers(0, 99), st.booleans(), st.sampled_from(FAMILY))
def test_the_answer_agrees_with_all_that_the_game_showed(letters, seed, evil, word):
    game, history = Dealer(FAMILY, seed=seed).deal(lives=14, evil=evil), []
    guessed_right = game.guess_word(word)
    for letter in letters:
        if not game.answer:
            history.append((game.guesses, game.pattern, game.lives))
            game.guess_letter(letter)
    assert game.answer in FAMILY
    assert (game.answer == word) == guessed_right
    assert game.won == (guessed_right or set(game.answer) <= set(game.guesses))
    for guesses, pattern, lives in history:
        assert pattern == shown(game.answer, guesses)
        assert lives == 14 - len(set(guesses) - set(game.answer))


def test_an_evil_game_dodges_for_as_long_as_it_can():
    game = Dealer(FAMILY[:5]).deal(evil=True)
    assert not game.guess_word("bill")
    assert [game.guess_letter(letter) for letter in "LIFHMP"] == [1, 1, 0, 0, 0, 1]
    assert (game.answer, game.missed, game.won) == ("PILL", "FHM", True)


def test_an_evil_game_takes_the_last_life_if_any_word_allows():
    game = Dealer([*FAMILY[:8], "SEEN"]).deal(lives=1, evil=True)
    assert not game.guess_letter("L")
    assert game.answer == "SEEN"


def test_a_guesser_sees_the_game_only_while_it_goes_on():
    game = Dealer(["HELLO"]).deal(lives=3)
    for letter in "XLA":
        game.guess_letter(letter)
    assert game.puzzle == Puzzle("__LL_", missed="AX", lives=1)
    game.resign()
    with pytest.raises(IllegalError, match="over"):
        _ = game.puzzle


def test_word_guesses_are_five_seconds_apart():
    now = 0
    game = Dealer(["HELLO"], clock=lambda: now).deal()
    assert not game.guess_word("WORLD")
    now = 4.9
    with pytest.raises(IllegalError, match="Wait 1 s"):
        game.guess_word("HELLO")
    now = 5
    assert game.guess_word("hello")
    assert game.lives == 10


def test_a_new_game_has_another_word_if_there_is_one():
    assert {Dealer(["A", "B"]).deal(unlike="A").guess_letter("B") for _ in range(20)} == {True}
    assert Dealer(["A"]).deal(unlike="A").guess_letter("A")


def test_a_dealer_needs_words():
    with pytest.raises(InputError, match="no secrets"):
        Dealer([])


def test_everyday_secrets_are_common_unless_the_lexicon_has_none():
    assert list(everyday_secrets(lexicon=Lexicon(["GARDEN", "AALII", "GARDENS"]))) == ["GARDEN"]
    assert list(everyday_secrets(lexicon=Lexicon(["AALII"]))) == ["AALII"]


def test_a_phrase_shows_its_marks_and_an_evil_one_keeps_them():
    game = Dealer(["it's a t-bar", "it's a t-bag"]).deal(evil=True)
    assert game.pattern == game.puzzle.pattern == "__'_/_/_-___"
    assert [game.guess_letter(letter) for letter in "GITSABR"] == [False, *[True] * 6]
    assert (game.won, game.answer, game.pattern) == (True, "IT'S A T-BAR", "IT'S/A/T-BAR")
