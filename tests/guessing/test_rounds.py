import hashlib
from datetime import date, timedelta

import pytest

from anadrome import IllegalError, MalformedError
from anadrome.guessing import ConflictError, Position, evil_reply
from anadrome.guessing.opponent import EvilRound, Round, Strength, computer_guess
from anadrome.guessing.puzzles import (
    daily_secret,
    daily_secrets,
    fair_secrets,
    puzzle_code,
    puzzle_secret,
)
from anadrome.jotto import Jotto
from anadrome.lexicon.sources import WORDLE as WORDLE_LISTS
from anadrome.lexicon.sources import fetch
from anadrome.wordle import Wordle

JOTTO = Jotto()
WORDLE = Wordle(answers=["batch", "catch", "watch"], guesses=["clamp"], hard=True, limit=2)


def test_a_round_ends_with_a_win_or_at_the_limit():
    start = Round(WORDLE, "WATCH")
    rounds = [start.after("batch"), start.after("watch"), start.after("batch", "catch")]
    assert [(each.over, each.won) for each in rounds] == [(0, 0), (1, 1), (1, 0)]


@pytest.mark.parametrize(
    ("guesses", "cause"),
    [(["qwert"], "not on the list"), (["batch", "clamp"], "Hard mode"), (["watch"] * 2, "over")],
)
def test_a_round_refuses_what_the_rules_forbid(guesses, cause):
    with pytest.raises(IllegalError, match=cause):
        Round(WORDLE, "WATCH").after(*guesses)


@pytest.mark.parametrize("strength", Strength)
def test_the_computer_finds_even_a_rare_word_and_never_repeats_itself(strength):
    game = Jotto(answers=[*JOTTO.answers[::20], "XYLYL"])
    played = Round(game, "XYLYL")
    while not played.won:
        guess, _ = computer_guess(game, played.turns, strength, seed=1)
        assert guess not in dict(played.turns)
        played = played.after(guess)
    assert len(played.turns) < 25


@pytest.mark.parametrize("strength", [Strength.KEEN, Strength.EXPERT])
def test_the_computer_swears_only_when_it_must(strength):
    game = Jotto(answers=[*JOTTO.answers[::4], "BITCH", "BIRCH"])
    turns = [(word, Jotto.reply(word, "BITCH")) for word in ("CHIBS", "BICHU")]
    assert computer_guess(game, turns, strength, 0)[0] != "BITCH"
    assert computer_guess(game, [("CHIBT", 5)], strength, 0)[0] == "BITCH"


def test_the_computer_asks_after_the_last_anagram_when_it_has_tried_them_all():
    with pytest.raises(ConflictError, match="letters of FICHE") as raised:
        computer_guess(JOTTO, [("chief", 5), ("fiche", 5)], Strength.KEEN, 0)
    assert (raised.value.turns, raised.value.corrections) == ((1,), ())


def test_secrets_are_everyday_words():
    secrets = set(fair_secrets(JOTTO))
    assert {"HOUSE", "SMILE"} <= secrets
    assert not {"AALII", "WORDS", "BITCH"} & secrets
    assert fair_secrets(WORDLE) == WORDLE.answers


def test_daily_secrets_do_not_come_round_early():
    days = [date(2027, 1, 1) + timedelta(day) for day in range(3)]
    assert {daily_secret(WORDLE, day) for day in days} == set(WORDLE.answers)


def test_every_day_keeps_the_word_that_the_first_release_dealt_whatever_the_lists():
    for game in (Wordle(), Wordle(lexicon="enable")):
        assert daily_secret(game, date(2027, 1, 1)) == "CIGAR"
        words = " ".join(daily_secrets(game))
        assert hashlib.sha256(words.encode()).hexdigest()[:16] == "9aaf02ccee720e2e"


@pytest.mark.parametrize("word", ["AAAA", "ZZZZZZZZ"])
def test_codes_hold_words_of_every_length(word):
    assert puzzle_secret(Jotto(answers=[word]), puzzle_code(word)) == word


@pytest.mark.parametrize(
    ("code", "cause"),
    [("", "whole"), ("1abc", "whole"), (puzzle_code("CRANE"), "whole"), ("3abc", "newer")],
)
def test_a_bad_code_is_refused(code, cause):
    with pytest.raises(MalformedError, match=cause):
        puzzle_secret(WORDLE, code)


def test_an_evil_secret_keeps_the_largest_part():
    original = Wordle(answers=fetch(WORDLE_LISTS) / "curated_answers.txt")
    played = EvilRound.of(original, "CIGAR").after("terns")
    assert (len(original.answers), played.turns[0].reply) == (2315, "BBBBB")
    assert len(Position(played.game, played.turns).candidates) == 256


@pytest.mark.parametrize("rules", [Wordle, Jotto])
def test_an_evil_secret_is_found_only_when_no_other_is_left(rules):
    words = ["BATCH", "CATCH", "HATCH", "LATCH", "MATCH", "PATCH", "WATCH", "THAWC"]
    played = EvilRound.of(rules(lexicon=words, limit=2), "BATCH")
    while not played.over:
        left = Position(played.game, played.turns).candidates
        played = played.after(left[0])
        assert played.won == (len(left) == 1)
    assert len(played.turns) > 2
    assert all(rules.reply(guess, played.secret) == reply for guess, reply in played.turns)


def test_of_equal_parts_an_evil_secret_keeps_the_first_reply():
    assert evil_reply(Position(Wordle(lexicon=["crane", "crate", "moist"])), "crane") == "BBBBB"
